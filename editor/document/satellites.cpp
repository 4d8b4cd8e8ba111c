#include "editor/document/satellites.h"

#include "editor/document/qt_geometry.h"
#include "formats/source/transform.h"

#include <QLineF>

namespace orrery::editor {
namespace {

std::string_view hub_field_of(const Record& satellite) {
    return satellite.is("planet") ? "orbits" : "planet";
}

/// The level's own objects that hang directly on each planet.
std::multimap<const Figure*, ObjectKey> satellites_by_hub(const Document& document, bool are_all_tied) {
    std::multimap<const Figure*, ObjectKey> satellites;
    for (const auto& [key, object] : document.level()->objects) {
        if (are_all_tied && !object.is_set(hub_field_of(object))) {
            continue;
        }
        if (const Figure* const hub = document.figures().hub_of(object)) {
            satellites.emplace(hub, key);
        }
    }
    return satellites;
}

/// How each planet among an object's figures moves if the object becomes `after`.
void add_motions(Figures& figures, ObjectKey key, const Record& after,
                 std::vector<std::pair<const Figure*, Transform>>& motions) {
    const std::vector<Figure>& old_figures = figures.of(key);
    std::vector<Record> members;
    const std::vector<Figure> new_figures = figures.figures_for(after, key, members);
    const double turn_deg = after.is("prefab") ? after.number("heading") - old_figures.front().heading_deg : 0;
    for (std::size_t index = 0; index < std::min(old_figures.size(), new_figures.size()); ++index) {
        const Figure& planet = old_figures[index];
        const Figure& moved = new_figures[index];
        if (planet.is_planet && moved.object->text("id") == planet.object->text("id") &&
            (moved.at != planet.at || turn_deg != 0)) {
            motions.emplace_back(&planet, Transform{.pivot = to_pair(planet.at),
                                                    .turn_deg = turn_deg,
                                                    .shift = to_pair(moved.at - planet.at)});
        }
    }
}

} // namespace

Selection satellites_of(const Document& document, const Selection& hubs) {
    std::vector<const Figure*> planets;
    const auto add_planets_of = [&](ObjectKey key) {
        for (const Figure& figure : document.figures().of(key)) {
            if (figure.is_planet) {
                planets.push_back(&figure);
            }
        }
    };
    std::ranges::for_each(hubs, add_planets_of);
    if (planets.empty()) {
        return {};
    }
    const std::multimap<const Figure*, ObjectKey> by_hub = satellites_by_hub(document, false);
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

void tie_to_hub(Record& satellite, Figures& figures) {
    if (const Figure* const hub = figures.hub_of(satellite)) {
        satellite.set(hub_field_of(satellite), {hub->object->text("id")});
    }
}

void detach_from_hub(Record& satellite, Figures& figures) {
    const QPointF hub = figures.hub_of(satellite)->at;
    if (figures.is_seated(satellite)) {
        const QLineF up(hub, figures.start_of(satellite));
        set_pair(satellite, "at", to_pair(up.p2().toPoint()));
        set_number(satellite, "heading", std::round(wrapped_degrees(90 - up.angle())));
    } else {
        set_pair(satellite, "centre", to_pair(hub));
    }
    satellite.set(hub_field_of(satellite), {});
}

Selection carry_satellites(const Document& document, ObjectStates& states, bool is_mid_drag) {
    Figures& figures = document.figures();
    std::vector<std::pair<const Figure*, Transform>> motions;
    for (const auto& [key, after] : states) {
        if (after && (after->is("planet") || after->is("prefab"))) {
            add_motions(figures, key, *after, motions);
        }
    }
    if (motions.empty()) {
        return {};
    }
    const std::multimap<const Figure*, ObjectKey> by_hub = satellites_by_hub(document, is_mid_drag);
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
            tie_to_hub(satellite, figures);
            transform_object(satellite, motion);
            states.emplace(key, std::move(satellite));
            carried.insert(key);
            motions.emplace_back(&figures.of(key).front(), motion);
        }
    }
    return carried;
}

} // namespace orrery::editor
