#pragma once

#include "editor/document/workspace.h"
#include "editor/tools/topography.h"
#include "pipeline/level/appearance.h"

#include <QPolygonF>
#include <QRectF>

namespace orrery::editor {

inline QPointF to_qpoint(Pair pair) {
    return {pair.x, pair.y};
}

inline QPointF to_qpoint(glm::dvec2 place) {
    return {place.x, place.y};
}

inline glm::dvec2 to_glm(QPointF point) {
    return {point.x(), point.y()};
}

/// Where a level's objects are on the canvas at one zoom. Drawing and picking both go by it, so they agree.
class LevelShapes {
public:
    LevelShapes(Workspace& workspace, const Level& level, double units_per_px);

    /// In the level's units. A small object is enlarged, so that it can always be seen and grabbed.
    /// A terrain's heading is left out.
    QRectF bounds_of(const Record& object) const;

    /// The corners of `bounds_of`, turned by a terrain's heading.
    QPolygonF outline_of(const Record& object) const;
    std::string sprite_of(const Record& object) const { return appearances_.of(object).sprite; }

    Appearance appearance_of(const Record& object) const { return appearances_.of(object); }

    /// The distance within which it lights or fires, or 0.
    double reach_of(const Record& object) const;

    /// The closed way that a patrol, an orbiter or a moving planet goes, or nothing.
    QPolygonF route_of(const Record& object) const;

    /// From the bottom of the stack to the top: by type, and then the smaller over the larger.
    std::vector<std::pair<ObjectKey, const Record*>> stacked() const;

    std::optional<ObjectKey> object_at(QPointF point) const;

    /// Those whose centre is in `area`. A terrain has to be in it whole.
    Selection objects_in(const QRectF& area) const;

    const Topography& topography() const { return topography_; }
    Artwork& artwork() const { return artwork_; }

private:
    Artwork& artwork_;
    const Level& level_;
    Appearances appearances_;
    Topography topography_;
    double units_per_px_;
};

} // namespace orrery::editor
