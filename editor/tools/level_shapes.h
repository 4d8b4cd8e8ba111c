#pragma once

#include "editor/document/planting_model.h"
#include "editor/document/qt_geometry.h"
#include "editor/document/topography.h"
#include "editor/document/workspace.h"
#include "pipeline/level/appearance.h"

#include <QPolygonF>
#include <QRectF>

namespace orrery::editor {

/// A circle as a closed polygon.
QPolygonF circle_about(QPointF centre, double radius);

/// Where a level's objects are on the canvas at one zoom. Drawing and picking both go by it, so they agree.
class LevelShapes {
public:
    /// The document must have a level.
    LevelShapes(Workspace& workspace, const Document& document, double units_per_px);

    /// The object's box in the level's units, ignoring a terrain's heading. A mark for what the game does not show,
    /// and an object over terrain, is enlarged as far as there is room. All else has its true size.
    QRectF bounds_of(const Drawable& drawable) const;
    QRectF bounds_of(const Record& object) const;

    /// The corners of `bounds_of`, turned by a terrain's heading.
    QPolygonF outline_of(const Record& object) const;

    /// The box around the objects, including the members of prefabs.
    QRectF bounds_of(const Selection& selection) const;

    std::string sprite_of(const Record& object) const { return appearance_of(object).sprite; }
    Appearance appearance_of(const Record& object) const { return drawables_.appearances().of(object); }

    /// The terrain from above, as a shaded map. Null if its heightmap cannot be read.
    QImage terrain_picture(ObjectKey key, const Record& terrain) const;

    /// The level's scatters as they are now.
    PlantingModel& plants() const;

    /// The distance within which the object lights or fires, or 0.
    double reach_of(const Record& object) const;

    /// What an orbiter or a moving planet circles.
    std::optional<QPointF> centre_of(const Record& object) const;

    /// The closed route of a patrol, an orbiter or a moving planet. Empty for any other object.
    QPolygonF route_of(const Record& object) const;

    /// The topmost visible drawable at `point` that passes `accepts`, or null.
    const Drawable* drawable_at(QPointF point, const std::function<bool(const Drawable&)>& accepts) const;

    // These two pass over hidden and locked layers.
    std::optional<ObjectKey> object_at(QPointF point) const;

    /// The objects whose centres are in `area`. A terrain or a shape must be wholly inside.
    Selection objects_in(const QRectF& area) const;

    double units_per_px() const { return units_per_px_; }
    const Level& level() const { return level_; }
    const Topography& topography() const { return topography_; }
    Drawables& drawables() const { return drawables_; }
    Workspace& workspace() const { return workspace_; }
    Artwork& artwork() const { return workspace_.artwork(); }

private:
    bool is_on(const Drawable& drawable, QPointF point) const;
    bool is_on_footprint(const Drawable& drawable, QPointF point) const;

    Workspace& workspace_;
    const Level& level_;
    Drawables& drawables_;
    Topography topography_;
    double units_per_px_;
    double least_side_; ///< The smallest size at which a mark is drawn, in the level's units.
};

} // namespace orrery::editor
