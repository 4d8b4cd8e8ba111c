#pragma once

#include "editor/tools/markers.h"

#include <QPainter>

namespace orrery::editor {

/// Paints a level's objects, and what the tools show, over the 3D picture.
class ScenePainter {
public:
    ScenePainter(QPainter& painter, const Perspective& perspective, const Level& level, const LevelShapes& shapes);

    void paint_objects(const Selection& selection) const;
    void paint_ghost(const Record& object) const;
    void paint_outlines(const std::vector<QPolygonF>& outlines) const;
    void paint_compass() const;

private:
    /// What becomes of the parts of a line that are behind the ground.
    enum class Hidden { Shown, LeftOut };

    /// A line in the level, laid on the surface.
    QPainterPath draped(const QPolygonF& outline, Hidden hidden = Hidden::Shown) const;
    bool is_behind_ground(glm::dvec3 target_m) const;
    void paint_footprint(const Footprint& footprint, bool is_selected) const;
    void paint_stem(const Marker& marker, bool is_selected) const;
    void paint_body(const Marker& marker) const;
    void paint_handle(const Marker& marker) const;

    QPainter& painter_;
    const Perspective& perspective_;
    const Level& level_;
    const LevelShapes& shapes_;
};

} // namespace orrery::editor
