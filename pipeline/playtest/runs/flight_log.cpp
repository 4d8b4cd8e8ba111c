#include "pipeline/playtest/runs/flight_log.h"

#include "pipeline/playtest/runs/live_run.h"
#include "pipeline/playtest/runs/route_clearance.h"

#include <fmt/format.h>

namespace orrery {

std::string flight_log_header(const pack::LevelView& level) {
    return fmt::format("tick,x,y,vx,vy,fuel,shields{}\n", level.is_orbit() ? "" : ",altitude,clearance");
}

std::string flight_log_row(const sim::World& world) {
    const sim::Craft& craft = world.craft();
    std::string row = fmt::format("{},{:.4f},{:.4f},{:.4f},{:.4f},{:.4f},{:.4f}", world.state->tick,
                                  to_double(craft.at.x), to_double(craft.at.y), to_double(craft.velocity.x),
                                  to_double(craft.velocity.y), fuel_s_of(world), shields_of(world));
    if (!world.level.is_orbit()) {
        row += fmt::format(",{:.4f},{:.4f}", to_double(craft.at.z), clearance_of(world).value());
    }
    return row + '\n';
}

} // namespace orrery
