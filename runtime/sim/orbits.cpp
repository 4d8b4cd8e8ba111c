#include "runtime/sim/orbits.h"

#include "runtime/sim/gravity.h"

namespace orrery::sim {

void place_planets(const pack::LevelView& level, std::uint32_t tick, std::span<MovingPlanet> moving) {
    for (std::size_t index = 0; index < level.orbits.size(); ++index) {
        const pack::Orbit& orbit = level.orbits[index];
        const Angle phase = orbit.phase + orbit.turn_per_tick * static_cast<std::int32_t>(tick);
        const Point at = (orbit.parent != pack::none ? moving[orbit.parent].at : orbit.centre) +
                         scaled(direction_of(phase), orbit.radius);
        moving[index] = {at, at - moving[index].at};
    }
}

Vec<Acceleration> total_gravity_at(const pack::LevelView& level, std::span<const MovingPlanet> moving, Point at) {
    Vec<Acceleration> pull = gravity_at(level.gravity, at);
    if (level.pull != Vec<Acceleration>{}) {
        pull += level.pull;
    }
    for (std::size_t index = 0; index < level.orbits.size(); ++index) {
        pull += pull_of(level.planets[level.fixed_planet_count() + index], moving[index].at, at);
    }
    return pull;
}

} // namespace orrery::sim
