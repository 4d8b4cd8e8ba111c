#pragma once

#include "editor/tools/level_shapes.h"
#include "editor/tools/scene_camera.h"

namespace orrery::editor {

/// Where an object is in a 3D view. Drawing and picking both go by it, so they agree.
struct Marker {
    ObjectKey key = 0;
    const Record* object = nullptr;
    glm::dvec3 position_m{};
    QPointF centre_px;
    double radius_px = 0;
    std::optional<QPointF> foot_px; ///< The surface straight below the object.

    /// The middle of the arrow that lifts the object.
    QPointF handle_px() const { return centre_px - QPointF(0, radius_px + 20); }
};

/// Nothing for a terrain, or for an object that is behind the eye.
std::optional<Marker> marker_of(ObjectKey key, const Record& object, const LevelShapes& shapes,
                                const Perspective& perspective);
/// The markers of visible layers, from furthest to nearest. A prefab's members have their instance's key.
std::vector<Marker> markers_of(const LevelShapes& shapes, const Perspective& perspective);

} // namespace orrery::editor
