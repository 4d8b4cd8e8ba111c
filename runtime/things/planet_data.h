#pragma once

#include "runtime/sim/sections.h"

namespace orrery::sim {

struct MovingPlanet {
    Point at;
    Point step; ///< The planet's move in the last tick.
};

} // namespace orrery::sim

namespace orrery::pack {

/// A moving planet's circle. Moving planets come last among the planets, in the order of their orbits.
struct Orbit {
    std::uint32_t parent = none; ///< An earlier orbit, whose planet is the centre.
    Point centre;                ///< Used if there is no parent.
    Length radius;
    Angle phase; ///< The planet's heading from the centre, at tick 0.
    Angle turn_per_tick;
};

namespace level_section {
inline constexpr LevelSection<Planet> planets{tag("PLAN")};
inline constexpr LevelSection<BoxNode> planet_tree{tag("PLBX")};    ///< Holds only the fixed planets.
inline constexpr LevelSection<Vec<Acceleration>> pull{tag("PULL")}; ///< One, if the level pulls.
inline constexpr LevelSection<GravityCell> gravity{tag("GRAV")};
inline constexpr LevelSection<Orbit, sim::MovingPlanet> orbits{tag("ORBT")};
} // namespace level_section

} // namespace orrery::pack
