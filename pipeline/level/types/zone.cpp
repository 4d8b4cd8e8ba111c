#include "formats/source/types/zone.h"

#include "pipeline/level/level_build.h"
#include "runtime/things/zone.h"

namespace orrery {

namespace {

/// A zone that harms is smoke, and any other is mist.
Rgba wisp_colour_of(const Record& zone) {
    return Rgba::hex(zone.number(key::damage) > 0 ? 0x7A4648 : 0xD8ECFF);
}

things::zone::Column column_of(const Record& zone, const LevelBuild& build) {
    const bool floats = !stands_on_ground(zone);
    const Length depth =
        to_fixed<Length>(floats && !zone.is_given(key::depth) ? extent_of(zone) : zone.number(key::depth));
    const Length middle_or_ground = build.place_of(zone).at.z;
    return {.floor = floats ? middle_or_ground - depth / 2 : build.rules.sea_level,
            .ceiling = middle_or_ground + (floats ? depth / 2 : depth),
            .updraught = to_fixed<Speed>(zone.number(key::updraught)),
            .colour = wisp_colour_of(zone).with_alpha(is_drawn_filled(zone) ? 255 : 0)};
}

} // namespace

void compile_zone(LevelBuild& build) {
    const std::vector<std::uint32_t> bodies = build.bodies.all(types::zone::type);
    std::vector<things::zone::Zone> zones;
    std::vector<things::zone::Column> columns;
    for (const std::uint32_t body : bodies) {
        const Record& zone = build.bodies[body];
        const Pair force = zone.pair(key::force);
        const double drag = zone.number(key::drag) / sim::ticks_per_second;
        zones.push_back({.body = body,
                         .force = {to_fixed<Acceleration>(force.x), to_fixed<Acceleration>(force.y), {}},
                         .drag_per_tick = to_fixed<Scalar>(drag / (1 + drag / 2)), // Close to 1 - exp(-drag).
                         .damage_per_tick = to_fixed<Scalar>(zone.number(key::damage) / sim::ticks_per_second)});
        if (build.level.info().has_ground) {
            columns.push_back(column_of(zone, build));
        }
    }
    build.writer.add(things::zone::columns, columns);
    build.writer.add(things::zone::zones, zones);
    build.writer.add(things::zone::tree, build.bodies.tree_of(bodies));
}

} // namespace orrery
