#include "editor/tools/place_tool.h"

#include "editor/document/edits.h"
#include "formats/io/limits.h"

#include <QLineF>

namespace orrery::editor {
namespace {

/// At its heightmap's own size if that fits the level, or else as large as does. A click near the middle centres
/// it.
void fit_terrain(Record& terrain, const Pointer& pointer) {
    constexpr double snap_px = 12;
    const Pair level_size = pointer.document.level()->settings.pair("size");
    const QSizeF own = pointer.shapes.bounds_of(terrain).size();
    const QSizeF size = own * std::min({1.0, level_size.x / own.width(), level_size.y / own.height()});
    const double least = terrain.table().field("size").range.least;
    terrain.set("size",
                {Pair{std::max(least, std::round(size.width())), std::max(least, std::round(size.height()))}});
    // Spelled out, so that the inspector shows them.
    const std::shared_ptr<const Heightmap> heightmap =
        pointer.shapes.artwork().heightmap(terrain.text("heightmap"));
    const Interval heights = terrain_heights_m(terrain, heightmap ? *heightmap : Heightmap{});
    const Range allowed = terrain.table().field("heights").range;
    // Land that is shrunk a long way would turn into needles at its full height.
    constexpr double most_exaggeration = 12;
    const double flattening = heightmap && heightmap->is_in_metres
                                  ? std::min(1.0, most_exaggeration * size.width() / heightmap->size_m.x)
                                  : 1;
    const auto whole = [allowed, flattening](double metres) {
        return std::clamp(std::round(metres * flattening), allowed.least, allowed.most);
    };
    terrain.set("heights", {Pair{whole(heights.low), whole(heights.high)}});
    if (heightmap && heightmap->heading_deg != 0) {
        terrain.set("heading", {heightmap->heading_deg});
    }
    if ((pointer.at - to_qpoint(level_size) / 2).manhattanLength() < snap_px * pointer.units_per_px) {
        terrain.set("at", {Pair{level_size.x / 2, level_size.y / 2}});
    }
}

/// A turret that is put on a planet sits on it.
void seat_on_planet(Record& enemy, const Pointer& pointer) {
    const Figure* const planet = pointer.shapes.behaviour_of(enemy) == "turret"
                                     ? pointer.shapes.figure_at(pointer.at, &Figure::is_planet)
                                     : nullptr;
    if (planet != nullptr && planet->at != pointer.at) {
        QLineF up(planet->at, pointer.at);
        up.setLength(planet->size / 2 + pointer.shapes.figures().appearances().kind_of(enemy).number("radius") / 2);
        enemy.set("planet", {planet->object->text("id")});
        place(enemy, to_pair(up.p2().toPoint()));
        set_number(enemy, "heading", std::round(wrapped_degrees(90 - up.angle())));
    }
}

void set_height(Record& object, double height_m, const Pointer& pointer) {
    const double altitude_m = std::round(pointer.shapes.topography().surface_m(to_glm(pointer.at)) + height_m);
    if (height_m > 0 || !can_stand(object)) { // With no altitude, it stays on the ground as it is sculpted.
        object.set("altitude", {std::min<double>(altitude_m, limits::highest_m)});
    }
}

} // namespace

std::optional<Record> PlaceTool::preview(const Pointer& pointer) const {
    const Table* const type = pointer.document.level()->find_type(type_);
    if (type == nullptr || pointer.is_on_sky) {
        return std::nullopt;
    }
    Record object = blank_object(*type);
    place(object, to_pair(pointer.snapped(pointer.at)));
    for (const auto& [field, value] : presets_) {
        if (type->find(field) != nullptr) {
            object.set(field, value);
        }
    }
    if (object.is("terrain")) {
        fit_terrain(object, pointer);
    } else if (object.is("enemy") && pointer.document.level()->kind == LevelKind::Orbit) {
        seat_on_planet(object, pointer);
    } else if (pointer.document.level()->kind == LevelKind::Surface && !object.is("prefab")) {
        set_height(object, height_m_, pointer);
    }
    return object;
}

void PlaceTool::press(const Pointer& pointer) {
    const std::optional<Record> object = preview(pointer);
    if (!object) {
        return;
    }
    const Pair at = object->pair("at");
    for (const auto& [key, other] : pointer.document.level()->objects) {
        if (object->is("start") && other.is("start")) {
            pointer.document.select({key});
            change_selection(pointer.document, "Move", no_gesture, [&](ObjectKey /*key*/, Record& start) {
                place(start, at);
                if (start.table().find("altitude") != nullptr) {
                    start.set("altitude", object->value("altitude"));
                }
            });
            return;
        }
    }
    add_object(pointer.document, *object, at);
}

} // namespace orrery::editor
