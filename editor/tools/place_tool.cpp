#include "editor/tools/place_tool.h"

#include "editor/document/edits.h"
#include "formats/io/limits.h"
#include "formats/io/real.h"
#include "formats/source/body.h"
#include "formats/source/types/enemy.h"
#include "formats/source/types/terrain.h"

#include <QLineF>

namespace orrery::editor {
namespace {

/// Gives a terrain its heightmap's size, shrunk if need be to fit the level. A click near the middle centres it.
void fit_terrain(Record& terrain, const Pointer& pointer) {
    constexpr double snap_px = 12;
    const Pair level_size = pointer.document.level()->settings.pair(key::size);
    const QSizeF full_size = pointer.shapes.bounds_of(terrain).size();
    const QSizeF size =
        full_size * std::min({1.0, level_size.x / full_size.width(), level_size.y / full_size.height()});
    const double least = terrain.table().field(key::size).range.least;
    terrain.set(key::size,
                {Pair{std::max(least, std::round(size.width())), std::max(least, std::round(size.height()))}});
    // The heights are written out, so that the inspector shows them.
    const std::shared_ptr<const Heightmap> heightmap =
        pointer.shapes.artwork().heightmap(terrain.text(key::heightmap));
    const Interval heights = terrain_heights_m(terrain, heightmap ? *heightmap : Heightmap{});
    const Range allowed = terrain.table().field(key::heights).range;
    // Land that is shrunk a long way would turn into needles at its full height.
    constexpr double most_exaggeration = 12;
    const double flattening = heightmap && heightmap->is_in_metres
                                  ? std::min(1.0, most_exaggeration * size.width() / heightmap->size_m.x)
                                  : 1;
    const auto whole = [allowed, flattening](double metres) {
        return std::clamp(std::round(metres * flattening), allowed.least, allowed.most);
    };
    terrain.set(key::heights, Pair{whole(heights.low), whole(heights.high)});
    if (heightmap && heightmap->heading_deg != 0) {
        terrain.set(key::heading, heightmap->heading_deg);
    }
    if ((pointer.at - to_qpoint(level_size) / 2).manhattanLength() < snap_px * pointer.units_per_px) {
        terrain.set(key::at, Pair{level_size.x / 2, level_size.y / 2});
    }
}

/// A turret that is put on a planet sits on it.
void seat_on_planet(Record& enemy, const Pointer& pointer) {
    const Record& kind = pointer.shapes.drawables().appearances().kind_of(enemy);
    const Drawable* const planet = types::enemy::behaviour_of(kind) == types::enemy::Behaviour::Turret
                                       ? pointer.shapes.drawable_at(pointer.at, &Drawable::is_planet)
                                       : nullptr;
    if (planet != nullptr && planet->at != pointer.at) {
        QLineF up(planet->at, pointer.at);
        up.setLength(planet->size / 2 + kind.number(key::radius) / 2);
        enemy.set(key::planet, planet->object->text(key::id));
        place(enemy, to_pair(up.p2().toPoint()));
        set_number(enemy, key::heading, std::round(wrapped_degrees(90 - up.angle())));
    }
}

void set_height(Record& object, double height_m, const Pointer& pointer) {
    const double altitude_m = std::round(pointer.shapes.topography().surface_m(to_glm(pointer.at)) + height_m);
    if (height_m > 0 || !can_stand(object)) { // With no altitude, it stays on the ground as it is sculpted.
        object.set(key::altitude, std::min<double>(altitude_m, limits::highest_m));
    }
}

/// A start that is put on a runway is parked there, and faces the longer way along it.
void park_on_runway(Record& start, const Pointer& pointer) {
    const Point at = to_point(pointer.at.x(), pointer.at.y());
    const Length slack = to_fixed<Length>(4 * pointer.units_per_px);
    for (pack::Runway runway : pointer.shapes.topography().runways()) {
        runway.half_width += slack;
        if (runway.lies_under(at)) {
            const Length along_it = along(at - runway.at, runway.ahead);
            const Point on_line = runway.at + scaled(runway.ahead, along_it);
            place(start, {std::round(to_double(on_line.x)), std::round(to_double(on_line.y))});
            set_number(
                start, key::heading,
                wrapped_degrees(std::round(to_double(runway.heading.in_degrees())) + (along_it.raw > 0 ? 180 : 0)));
            start.set(key::parked, true);
            start.unset(key::altitude);
        }
    }
}

/// A new gate comes next in the course, and faces away from the last. With no order it would win the level at once.
void add_to_course(Record& gate, const Pointer& pointer) {
    const Record* last = nullptr;
    for (const Drawable* drawable : pointer.shapes.drawables().stack()) {
        const Record& other = *drawable->object;
        if (has_order(other) &&
            (last == nullptr || other.integer(key::place_in_order) > last->integer(key::place_in_order))) {
            last = &other;
        }
    }
    if (last == nullptr) {
        set_number(gate, key::place_in_order.name, 1);
        return;
    }
    set_number(gate, key::place_in_order.name, last->integer(key::place_in_order) + 1);
    set_number(gate, key::radius, last->number(key::radius));
    if (has_heading(*last)) {
        set_number(gate, key::heading,
                   wrapped_degrees(std::round(90 - QLineF(to_qpoint(last->pair(key::at)), pointer.at).angle())));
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
    if (object.has(Trait::Ground)) {
        fit_terrain(object, pointer);
    } else if (object.has(key::planet)) {
        seat_on_planet(object, pointer);
    } else if (object.has(key::altitude)) {
        set_height(object, height_m_, pointer);
    }
    if (object.has(key::parked)) {
        park_on_runway(object, pointer);
    } else if (object.has(key::place_in_order)) {
        add_to_course(object, pointer);
    }
    return object;
}

void PlaceTool::press(const Pointer& pointer) {
    const std::optional<Record> object = preview(pointer);
    if (!object) {
        return;
    }
    const Pair at = object->pair(key::at);
    for (const auto& [key, other] : pointer.document.level()->objects) {
        if (object->has(Trait::Craft) && other.has(Trait::Craft)) {
            pointer.document.select({key});
            change_selection(pointer.document, "Move", no_gesture, [&](ObjectKey /*key*/, Record& start) {
                place(start, at);
                if (start.has(key::parked) && stands_on_ground(*object)) {
                    start.set(key::parked, true);
                    start.set(key::heading, object->value(key::heading));
                    start.unset(key::altitude);
                } else if (start.has(key::parked)) {
                    start.unset(key::parked);
                    start.set(key::altitude, object->value(key::altitude));
                }
            });
            return;
        }
    }
    add_object(pointer.document, *object, at);
}

} // namespace orrery::editor
