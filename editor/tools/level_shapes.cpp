#include "editor/tools/level_shapes.h"

#include "pipeline/level/figures.h"

#include <QLineF>
#include <QTransform>

#include <ranges>

namespace orrery::editor {
namespace {

QSizeF size_of_terrain(const Record& terrain, Artwork& artwork) {
    const std::shared_ptr<const Heightmap> heightmap = artwork.heightmap(terrain.text("heightmap"));
    const QPointF size =
        heightmap ? to_qpoint(terrain_size_m(terrain, *heightmap)) : to_qpoint(terrain.pair("size"));
    return {size.x(), size.y()};
}

/// In a crowded level, objects that were enlarged would hide each other.
double least_side_for(const Level& level, double units_per_px) {
    const Pair size = level.settings.pair("size");
    const double spacing = std::sqrt(size.x * size.y / static_cast<double>(level.objects.size() + 1));
    return std::clamp(0.6 * spacing, 4 * units_per_px, 24 * units_per_px);
}

} // namespace

QPolygonF circle_about(QPointF centre, double radius) {
    QPolygonF circle;
    for (int degrees = 0; degrees <= 360; degrees += 4) {
        circle << centre + QLineF::fromPolar(radius, degrees).p2();
    }
    return circle;
}

LevelShapes::LevelShapes(Workspace& workspace, const Document& document, double units_per_px)
    : workspace_(workspace),
      level_(document.level().value()),
      figures_(document.figures()),
      topography_(workspace.artwork(), level_),
      units_per_px_(units_per_px),
      least_side_(least_side_for(level_, units_per_px)) {}

QRectF LevelShapes::bounds_of(const Figure& figure) const {
    // Planets keep their true size for longer, because their size is part of the design.
    const double side =
        std::max(figure.size, figure.is_planet ? std::min(least_side_, 6 * units_per_px_) : least_side_);
    const QSizeF size = figure.is_terrain ? size_of_terrain(*figure.object, artwork()) : QSizeF(side, side);
    return {figure.at - QPointF(size.width(), size.height()) / 2, size};
}

QRectF LevelShapes::bounds_of(const Record& object) const {
    return bounds_of(Figure{.object = &object,
                            .at = figures_.start_of(object),
                            .size = appearance_of(object).size,
                            .is_planet = object.is("planet"),
                            .is_terrain = object.is("terrain")});
}

QPolygonF LevelShapes::outline_of(const Record& object) const {
    const QRectF bounds = bounds_of(object);
    return QTransform::fromTranslate(bounds.center().x(), bounds.center().y())
        .rotate(object.is("terrain") ? object.number("heading") : 0)
        .map(QPolygonF(bounds.translated(-bounds.center())));
}

QRectF LevelShapes::bounds_of(const Selection& selection) const {
    QRectF bounds;
    for (const ObjectKey key : selection) {
        for (const Figure& figure : figures_.of(key)) {
            bounds |= figure.is_terrain ? outline_of(*figure.object).boundingRect() : bounds_of(figure);
        }
    }
    return bounds;
}

std::string LevelShapes::behaviour_of(const Record& object) const {
    return object.is("enemy") ? figures_.appearances().kind_of(object).text("behaviour") : "";
}

double LevelShapes::reach_of(const Record& object) const {
    if (object.is("enemy")) {
        return figures_.appearances().kind_of(object).list("stages").empty()
                   ? figures_.appearances().range_of(object)
                   : 0;
    }
    if (object.is("trigger")) {
        return object.text("when") == "enter" ? object.number("radius") : 0;
    }
    return object.is("beacon") ? object.number("reach") : 0;
}

std::optional<QPointF> LevelShapes::centre_of(const Record& object) const {
    const bool is_planet = object.is("planet");
    if (is_planet ? !is_moving(object) : behaviour_of(object) != "orbiter") {
        return std::nullopt;
    }
    if (const Figure* const hub = figures_.hub_of(object)) {
        return hub->at;
    }
    if (object.is_set(is_planet ? "orbits" : "planet")) {
        return std::nullopt;
    }
    if (object.is_set("centre") || is_planet) {
        return object.is_set("centre") ? to_qpoint(object.pair("centre"))
                                       : to_qpoint(level_.settings.pair("size")) / 2;
    }
    return to_qpoint(object.pair("at")) + QPointF(0, usual_orbit_radius_px * figures_.appearances().units_per_px());
}

QPolygonF LevelShapes::route_of(const Record& object) const {
    const QPointF at = to_qpoint(object.pair("at"));
    if (behaviour_of(object) == "patrol") {
        QPolygonF route({at});
        for (const Value& waypoint : object.list("path")) {
            route << to_qpoint(waypoint.as<Pair>());
        }
        return route << at;
    }
    const std::optional<QPointF> centre = centre_of(object);
    return centre ? circle_about(*centre, QLineF(*centre, at).length()) : QPolygonF();
}

const Figure* LevelShapes::figure_at(QPointF point, const std::function<bool(const Figure&)>& accepts) const {
    const double slack = 3 * units_per_px_;
    for (const Figure* figure : std::views::reverse(figures_.stack())) {
        const QPointF offset = point - figure->at;
        const double radius = figure->is_terrain ? 0 : bounds_of(*figure).width() / 2 + slack;
        const bool is_under = figure->is_terrain ? outline_of(*figure->object).containsPoint(point, Qt::OddEvenFill)
                                                 : QPointF::dotProduct(offset, offset) <= radius * radius;
        if (is_under && !figure->is_hidden && accepts(*figure)) {
            return figure;
        }
    }
    return nullptr;
}

std::optional<ObjectKey> LevelShapes::object_at(QPointF point) const {
    const Figure* const figure = figure_at(point, [](const Figure& found) { return !found.is_locked; });
    return figure != nullptr ? std::optional(figure->key) : std::nullopt;
}

Selection LevelShapes::objects_in(const QRectF& area) const {
    Selection inside;
    for (const Figure* figure : figures_.stack()) {
        if (!figure->is_hidden && !figure->is_locked &&
            (figure->is_terrain ? area.contains(outline_of(*figure->object).boundingRect())
                                : area.contains(figure->at))) {
            inside.insert(figure->key);
        }
    }
    return inside;
}

} // namespace orrery::editor
