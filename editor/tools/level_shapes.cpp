#include "editor/tools/level_shapes.h"

#include <QLineF>
#include <QTransform>

namespace orrery::editor {
namespace {

QSizeF size_of_terrain(const Record& terrain, Artwork& artwork) {
    const std::shared_ptr<const Heightmap> heightmap = artwork.heightmap(terrain.text("heightmap"));
    const QPointF size =
        heightmap ? to_qpoint(terrain_size_m(terrain, *heightmap)) : to_qpoint(terrain.pair("size"));
    return {size.x(), size.y()};
}

/// Nothing where the file leaves it to the bake.
std::optional<Pair> circled_by(const Record& object, const Level& level) {
    const char* const link = object.is("planet") ? "orbits" : "planet";
    if (level.kind == LevelKind::Orbit && object.is_set(link)) {
        const auto parent = std::ranges::find_if(
            level.objects, [&](const auto& keyed) { return keyed.second.text("id") == object.text(link); });
        return parent != level.objects.end() ? std::optional(parent->second.pair("at")) : std::nullopt;
    }
    const Pair size = level.settings.pair("size");
    if (object.is_set("centre")) {
        return object.pair("centre");
    }
    return object.is("planet") ? std::optional(Pair{size.x / 2, size.y / 2}) : std::nullopt;
}

} // namespace

LevelShapes::LevelShapes(Workspace& workspace, const Level& level, double units_per_px)
    : artwork_(workspace.artwork()),
      level_(level),
      appearances_(workspace.project().settings, level.kind),
      topography_(artwork_, level),
      units_per_px_(units_per_px) {}

QRectF LevelShapes::bounds_of(const Record& object) const {
    // Planets keep their true size for longer, because their size is part of the design.
    const double least_px = object.is("planet") ? 6 : 24;
    const double side = std::max(appearances_.of(object).size, least_px * units_per_px_);
    QRectF bounds({}, object.is("terrain") ? size_of_terrain(object, artwork_) : QSizeF(side, side));
    bounds.moveCenter(to_qpoint(object.pair("at")));
    return bounds;
}

QPolygonF LevelShapes::outline_of(const Record& object) const {
    const QRectF bounds = bounds_of(object);
    return QTransform::fromTranslate(bounds.center().x(), bounds.center().y())
        .rotate(object.is("terrain") ? object.number("heading") : 0)
        .map(QPolygonF(bounds.translated(-bounds.center())));
}

double LevelShapes::reach_of(const Record& object) const {
    if (object.is("enemy")) {
        return appearances_.kind_of(object).record("weapon").number("range") * appearances_.units_per_px();
    }
    if (object.is("trigger")) {
        return object.text("when") == "enter" ? object.number("radius") : 0;
    }
    return object.is("beacon") ? object.number("reach") : 0;
}

QPolygonF LevelShapes::route_of(const Record& object) const {
    const QPointF at = to_qpoint(object.pair("at"));
    const std::string behaviour = object.is("enemy") ? appearances_.kind_of(object).text("behaviour") : "";
    QPolygonF route;
    if (behaviour == "patrol") {
        route << at;
        for (const Value& waypoint : object.list("path")) {
            route << to_qpoint(waypoint.as<Pair>());
        }
        return route << at;
    }
    const std::optional<Pair> centre = behaviour == "orbiter" || (object.is("planet") && is_moving(object))
                                           ? circled_by(object, level_)
                                           : std::nullopt;
    for (int degrees = 0; centre && degrees <= 360; degrees += 4) {
        route << to_qpoint(*centre) + QTransform().rotate(degrees).map(at - to_qpoint(*centre));
    }
    return route;
}

std::vector<std::pair<ObjectKey, const Record*>> LevelShapes::stacked() const {
    std::vector<std::tuple<const Table*, double, ObjectKey, const Record*>> ranked;
    ranked.reserve(level_.objects.size());
    for (const auto& [key, object] : level_.objects) {
        ranked.emplace_back(&object.table(), -bounds_of(object).width(), key, &object);
    }
    std::ranges::sort(ranked);
    std::vector<std::pair<ObjectKey, const Record*>> stack;
    stack.reserve(ranked.size());
    for (const auto& [table, size, key, object] : ranked) {
        stack.emplace_back(key, object);
    }
    return stack;
}

std::optional<ObjectKey> LevelShapes::object_at(QPointF point) const {
    constexpr double slack_px = 3;
    std::optional<ObjectKey> topmost;
    for (const auto& [key, object] : stacked()) {
        const QRectF bounds = bounds_of(*object);
        if (object->is("terrain")
                ? outline_of(*object).containsPoint(point, Qt::OddEvenFill)
                : QLineF(point, bounds.center()).length() <= bounds.width() / 2 + slack_px * units_per_px_) {
            topmost = key;
        }
    }
    return topmost;
}

Selection LevelShapes::objects_in(const QRectF& area) const {
    Selection inside;
    for (const auto& [key, object] : level_.objects) {
        if (object.is("terrain") ? area.contains(outline_of(object).boundingRect())
                                 : area.contains(to_qpoint(object.pair("at")))) {
            inside.insert(key);
        }
    }
    return inside;
}

} // namespace orrery::editor
