#pragma once

#include "formats/source/level.h"
#include "runtime/things/planet_data.h"

#include <map>

namespace orrery {

/// A level's planets in the order of the bake: the fixed ones, and then the moving ones with each after its parent.
/// The level's links have been checked.
struct PlanetList {
    std::vector<const Record*> planets;
    std::vector<pack::Orbit> orbits;
    std::map<std::string, std::uint32_t> indices; ///< Keyed by id.

    explicit PlanetList(const Level& level);
};

/// An object's place in the simulation. The altitude is 0 if the object has none.
Point point_of(const Record& object);

struct Circle {
    Length radius;
    Angle phase;
};

/// The circle about `centre` that passes through `at`, as seen from above.
Circle circle_through(Point at, Point centre);

} // namespace orrery
