#pragma once

#include <string>
#include <vector>

namespace orrery::pack {

/// A name for each object of a baked level, in the order of its section. An object has the same name in every
/// bake, so that a run can go on in an edited level. Objects that share a name, as a spawner's do, keep their
/// order.
struct Roster {
    std::vector<std::string> planets;
    std::vector<std::string> bodies;
    std::vector<std::string> beacons;
    std::vector<std::string> enemies;
    std::vector<std::string> triggers;
};

} // namespace orrery::pack
