#include "editor/tools/level_shapes.h"

#include "formats/source/types/enemy.h"
#include "formats/source/types/terrain.h"

#include <QLineF>
#include <QTransform>

#include <ranges>

namespace orrery::editor {
namespace {

QSizeF size_of_terrain(const Record& terrain, Artwork& artwork) {
    const std::shared_ptr<const Heightmap> heightmap = artwork.heightmap(terrain.text(key::heightmap));
    const QPointF size =
        heightmap ? to_qpoint(terrain_size_m(terrain, *heightmap)) : to_qpoint(terrain.pair(key::size));
    return {size.x(), size.y()};
}

/// In a crowded level, objects that were enlarged would hide each other.
double least_side_for(const Level& level, double units_per_px) {
    const Pair size = level.settings.pair(key::size);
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
      drawables_(document.drawables()),
      topography_(workspace.artwork(), level_),
      units_per_px_(units_per_px),
      least_side_(least_side_for(level_, units_per_px)) {}

QRectF LevelShapes::bounds_of(const Drawable& drawable) const {
    if (drawable.is_shape()) {
        return drawable.footprint->box;
    }
    // Gaps in an orbit level are judged by eye, so only what the game does not show is enlarged there. Over terrain
    // all would be too small to see.
    constexpr double least_seen_px = 4;
    const bool is_symbol = level_.info().has_ground || drawable.size == 0 || drawable.object->has(Trait::Unseen);
    const double side = std::max(drawable.size, is_symbol ? least_side_ : least_seen_px * units_per_px_);
    const QSizeF size = drawable.is_terrain ? size_of_terrain(*drawable.object, artwork()) : QSizeF(side, side);
    return {drawable.at - QPointF(size.width(), size.height()) / 2, size};
}

QRectF LevelShapes::bounds_of(const Record& object) const {
    return bounds_of(Drawable{.object = &object,
                              .at = drawables_.start_of(object),
                              .size = appearance_of(object).size,
                              .is_planet = object.has(Trait::Gravity),
                              .is_terrain = object.has(Trait::Ground),
                              .footprint = footprint_of(object, drawables_.appearances())});
}

QPolygonF LevelShapes::outline_of(const Record& object) const {
    const QRectF bounds = bounds_of(object);
    return QTransform::fromTranslate(bounds.center().x(), bounds.center().y())
        .rotate(object.has(Trait::Ground) ? object.number(key::heading) : 0)
        .map(QPolygonF(bounds.translated(-bounds.center())));
}

QRectF LevelShapes::bounds_of(const Selection& selection) const {
    QRectF bounds;
    for (const ObjectKey key : selection) {
        for (const Drawable& drawable : drawables_.of(key)) {
            bounds |= drawable.is_terrain ? outline_of(*drawable.object).boundingRect() : bounds_of(drawable);
            bounds |= drawable.footprint ? drawable.footprint->box : QRectF();
        }
    }
    return bounds;
}

QImage LevelShapes::terrain_picture(ObjectKey key, const Record& terrain) const {
    const std::shared_ptr<TerrainModel> model = artwork().terrain(level_, key, terrain);
    if (!model) {
        return {};
    }
    const bool is_placed = level_.objects.contains(key);
    return model->picture(
        {.climate = is_placed ? topography_.climate() : climate_of(level_.settings, model->top_m()),
         .surface_colours = artwork().surfaces(level_.settings)->mean_colours});
}

PlantingModel& LevelShapes::plants() const {
    PlantingModel& model = artwork().planting(level_);
    model.follow(drawables_, topography_, artwork());
    return model;
}

double LevelShapes::reach_of(const Record& object) const {
    return object.type().reach(object, drawables_.appearances());
}

std::optional<QPointF> LevelShapes::centre_of(const Record& object) const {
    if (drawables_.movement_of(object) != Movement::Circle) {
        return std::nullopt;
    }
    if (const Drawable* const hub = drawables_.hub_of(object)) {
        return hub->at;
    }
    if (hub_id_of(object) != nullptr) {
        return std::nullopt;
    }
    if (object.is_set(key::centre) || object.has(Trait::Gravity)) {
        return object.is_set(key::centre) ? to_qpoint(object.pair(key::centre))
                                          : to_qpoint(level_.settings.pair(key::size)) / 2;
    }
    return to_qpoint(object.pair(key::at)) +
           QPointF(0, types::enemy::usual_orbit_radius_px * drawables_.appearances().units_per_px());
}

QPolygonF LevelShapes::route_of(const Record& object) const {
    const QPointF at = to_qpoint(object.pair(key::at));
    if (drawables_.movement_of(object) == Movement::Path) {
        QPolygonF route({at});
        for (const Value& waypoint : object.list(key::path)) {
            route << to_qpoint(waypoint.as<Pair>());
        }
        return route << at;
    }
    const std::optional<QPointF> centre = centre_of(object);
    return centre ? circle_about(*centre, QLineF(*centre, at).length()) : QPolygonF();
}

/// A trigger's area often spans a room, so only its edge counts. The rock round a cave ends at the level's edge.
bool LevelShapes::is_on_footprint(const Drawable& drawable, QPointF point) const {
    const double slack = 3 * units_per_px_;
    const Footprint& footprint = *drawable.footprint;
    if (!footprint.box.adjusted(-slack, -slack, slack, slack).contains(point)) {
        return footprint.style.is_hollow && area_of(level_).contains(point);
    }
    if (footprint.style.is_hollow) {
        const std::array<glm::dvec2, 5> around{{{0, 0}, {slack, 0}, {0, slack}, {-slack, 0}, {0, -slack}}};
        return std::ranges::any_of(around, [&](glm::dvec2 step) { return footprint.covers(to_glm(point) + step); });
    }
    return (!drawable.object->has(Trait::Unseen) && footprint.covers(to_glm(point))) ||
           footprint.distance_to_outline(to_glm(point)) <= slack;
}

bool LevelShapes::is_on(const Drawable& drawable, QPointF point) const {
    if (drawable.is_terrain) {
        return outline_of(*drawable.object).containsPoint(point, Qt::OddEvenFill);
    }
    if (drawable.footprint && is_on_footprint(drawable, point)) {
        return true;
    }
    const QPointF offset = point - drawable.at;
    const double radius =
        std::max(bounds_of(drawable).width() / 2 + 3 * units_per_px_, std::min(least_side_ / 2, 9 * units_per_px_));
    return !drawable.is_shape() && QPointF::dotProduct(offset, offset) <= radius * radius;
}

const Drawable* LevelShapes::drawable_at(QPointF point, const std::function<bool(const Drawable&)>& accepts) const {
    for (const Drawable* drawable : std::views::reverse(drawables_.stack())) {
        if (!drawable->is_hidden && accepts(*drawable) && is_on(*drawable, point)) {
            return drawable;
        }
    }
    return nullptr;
}

std::optional<ObjectKey> LevelShapes::object_at(QPointF point) const {
    const Drawable* const drawable = drawable_at(point, [](const Drawable& found) { return !found.is_locked; });
    return drawable != nullptr ? std::optional(drawable->key) : std::nullopt;
}

Selection LevelShapes::objects_in(const QRectF& area) const {
    Selection inside;
    for (const Drawable* drawable : drawables_.stack()) {
        const bool is_inside = drawable->is_terrain   ? area.contains(outline_of(*drawable->object).boundingRect())
                               : drawable->is_shape() ? area.contains(drawable->footprint->box)
                                                      : area.contains(drawable->at);
        if (is_inside && !drawable->is_hidden && !drawable->is_locked) {
            inside.insert(drawable->key);
        }
    }
    return inside;
}

} // namespace orrery::editor
