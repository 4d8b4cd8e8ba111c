#include "formats/source/types/pad.h"

#include "pipeline/level/level_build.h"
#include "runtime/things/pad.h"

namespace orrery {

void compile_pad(LevelBuild& build) {
    using things::pad::Pad;
    std::vector<Pad> pads;
    for (const std::uint32_t body : build.bodies.all(types::pad::type)) {
        const Record& pad = build.bodies[body];
        pads.push_back({body, (pad.flag(key::goal) ? Pad::goal_flag : 0) |
                                  (pad.flag(key::refuel) ? Pad::refuel_flag : 0) |
                                  (pad.flag(key::checkpoint) ? Pad::checkpoint_flag : 0)});
    }
    build.writer.add(things::pad::pads, pads);
}

} // namespace orrery
