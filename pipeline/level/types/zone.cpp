#include "formats/source/types/zone.h"

#include "pipeline/level/level_build.h"
#include "runtime/things/zone.h"

namespace orrery {

void compile_zone(LevelBuild& build) {
    const std::vector<std::uint32_t> bodies = build.bodies.all(types::zone::type);
    std::vector<things::zone::Zone> zones;
    for (const std::uint32_t body : bodies) {
        const Record& zone = build.bodies[body];
        const Pair force = zone.pair(key::force);
        const double drag = zone.number(key::drag) / sim::ticks_per_second;
        zones.push_back({.body = body,
                         .force = {to_fixed<Acceleration>(force.x), to_fixed<Acceleration>(force.y), {}},
                         .drag_per_tick = to_fixed<Scalar>(drag / (1 + drag / 2)), // Close to 1 - exp(-drag).
                         .damage_per_tick = to_fixed<Scalar>(zone.number(key::damage) / sim::ticks_per_second)});
    }
    build.writer.add(things::zone::zones, zones);
    build.writer.add(things::zone::tree, build.bodies.tree_of(bodies));
}

} // namespace orrery
