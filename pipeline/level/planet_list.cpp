#include "pipeline/level/planet_list.h"

#include "formats/io/real.h"
#include "formats/source/types/planet.h"
#include "runtime/sim/state.h"

#include <algorithm>

namespace orrery {
namespace {

Angle turn_per_tick(double period_s) {
    constexpr double raw_per_turn = 4'294'967'296;
    const double turns = std::clamp(1 / (period_s * sim::ticks_per_second), -0.25, 0.25);
    return {static_cast<std::int32_t>(std::lround(turns * raw_per_turn))};
}

} // namespace

PlanetList::PlanetList(const Level& level) {
    const auto add = [this](const Record* planet) {
        indices.emplace(planet->text(key::id), planets.size());
        planets.push_back(planet);
    };
    std::vector<const Record*> moving;
    for (const Record* planet : level.all(Trait::Gravity)) {
        if (types::planet::is_moving(*planet)) {
            moving.push_back(planet);
        } else {
            add(planet);
        }
    }
    const std::size_t fixed_count = planets.size();
    const Pair size = level.settings.pair(key::size);
    const auto is_ready = [this](const Record* planet) {
        return !planet->is_set(key::orbits) || indices.contains(planet->text(key::orbits));
    };
    for (auto next = std::ranges::find_if(moving, is_ready); next != moving.end();
         next = std::ranges::find_if(moving, is_ready)) {
        const Record& planet = **next;
        const Pair centre = planet.is_set(key::centre) ? planet.pair(key::centre) : Pair{size.x / 2, size.y / 2};
        pack::Orbit orbit{.centre = to_point(centre.x, centre.y),
                          .turn_per_tick = turn_per_tick(planet.number(key::period))};
        if (planet.is_set(key::orbits)) {
            const std::uint32_t parent = indices.at(planet.text(key::orbits));
            orbit.centre = point_of(*planets[parent]);
            orbit.parent = parent < fixed_count ? pack::none : static_cast<std::uint32_t>(parent - fixed_count);
        }
        const Circle circle = circle_through(point_of(planet), orbit.centre);
        orbit.radius = circle.radius;
        orbit.phase = circle.phase;
        orbits.push_back(orbit);
        add(&planet);
        moving.erase(next);
    }
}

Point point_of(const Record& object) {
    const Pair at = object.pair(key::at);
    return to_point(at.x, at.y, object.has(key::altitude) ? object.number(key::altitude) : 0);
}

Circle circle_through(Point at, Point centre) {
    const Point offset{at.x - centre.x, at.y - centre.y, {}};
    return {length(offset), heading_of(offset)};
}

} // namespace orrery
