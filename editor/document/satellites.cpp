#include "editor/document/satellites.h"

#include "editor/document/qt_geometry.h"
#include "formats/source/transform.h"

#include <QLineF>

namespace orrery::editor {
namespace {

FieldKey hub_field_of(const Record& satellite) {
    return satellite.table().find(Role::Hub)->name;
}

/// Each planet's direct satellites, leaving out the members of prefabs.
std::multimap<const Drawable*, ObjectKey> satellites_by_hub(const Document& document, bool are_all_tied) {
    std::multimap<const Drawable*, ObjectKey> satellites;
    for (const auto& [key, object] : document.level()->objects) {
        if (are_all_tied && hub_id_of(object) == nullptr) {
            continue;
        }
        if (const Drawable* const hub = document.drawables().hub_of(object)) {
            satellites.emplace(hub, key);
        }
    }
    return satellites;
}

/// How each planet among an object's drawables moves if the object becomes `after`.
void add_motions(Drawables& drawables, ObjectKey key, const Record& after,
                 std::vector<std::pair<const Drawable*, Transform>>& motions) {
    const std::vector<Drawable>& old_drawables = drawables.of(key);
    std::vector<Record> members;
    const std::vector<Drawable> new_drawables = drawables.drawables_for(after, key, members);
    const double turn_deg =
        after.has(Trait::Members) ? after.number(key::heading) - old_drawables.front().heading_deg : 0;
    for (std::size_t index = 0; index < std::min(old_drawables.size(), new_drawables.size()); ++index) {
        const Drawable& planet = old_drawables[index];
        const Drawable& moved = new_drawables[index];
        if (planet.is_planet && moved.object->text(key::id) == planet.object->text(key::id) &&
            (moved.at != planet.at || turn_deg != 0)) {
            motions.emplace_back(&planet, Transform{.pivot = to_pair(planet.at),
                                                    .turn_deg = turn_deg,
                                                    .shift = to_pair(moved.at - planet.at)});
        }
    }
}

} // namespace

Selection satellites_of(const Document& document, const Selection& hubs) {
    std::vector<const Drawable*> planets;
    const auto add_planets_of = [&](ObjectKey key) {
        for (const Drawable& drawable : document.drawables().of(key)) {
            if (drawable.is_planet) {
                planets.push_back(&drawable);
            }
        }
    };
    std::ranges::for_each(hubs, add_planets_of);
    if (planets.empty()) {
        return {};
    }
    const std::multimap<const Drawable*, ObjectKey> by_hub = satellites_by_hub(document, false);
    Selection satellites;
    while (!planets.empty()) {
        const auto [first, last] = by_hub.equal_range(planets.back());
        planets.pop_back();
        for (const auto& [hub, key] : std::ranges::subrange(first, last)) {
            if (satellites.insert(key).second) {
                add_planets_of(key);
            }
        }
    }
    return satellites;
}

void tie_to_hub(Record& satellite, Drawables& drawables) {
    if (const Drawable* const hub = drawables.hub_of(satellite)) {
        satellite.set(hub_field_of(satellite), {hub->object->text(key::id)});
    }
}

void detach_from_hub(Record& satellite, Drawables& drawables) {
    const QPointF hub = drawables.hub_of(satellite)->at;
    if (drawables.is_seated(satellite)) {
        const QLineF up(hub, drawables.start_of(satellite));
        set_pair(satellite, key::at, to_pair(up.p2().toPoint()));
        set_number(satellite, key::heading, std::round(wrapped_degrees(90 - up.angle())));
    } else {
        set_pair(satellite, key::centre, to_pair(hub));
    }
    satellite.unset(hub_field_of(satellite));
}

Selection carry_satellites(const Document& document, ObjectStates& states, bool is_mid_drag) {
    Drawables& drawables = document.drawables();
    std::vector<std::pair<const Drawable*, Transform>> motions;
    for (const auto& [key, after] : states) {
        if (after && (after->has(Trait::Gravity) || after->has(Trait::Members))) {
            add_motions(drawables, key, *after, motions);
        }
    }
    if (motions.empty()) {
        return {};
    }
    const std::multimap<const Drawable*, ObjectKey> by_hub = satellites_by_hub(document, is_mid_drag);
    Selection carried;
    while (!motions.empty()) {
        const auto [planet, motion] = motions.back();
        motions.pop_back();
        const auto [first, last] = by_hub.equal_range(planet);
        for (const auto& [hub, key] : std::ranges::subrange(first, last)) {
            if (states.contains(key)) {
                continue;
            }
            Record satellite = document.level()->objects.at(key);
            tie_to_hub(satellite, drawables);
            transform_object(satellite, motion);
            states.emplace(key, std::move(satellite));
            carried.insert(key);
            motions.emplace_back(&drawables.of(key).front(), motion);
        }
    }
    return carried;
}

} // namespace orrery::editor
