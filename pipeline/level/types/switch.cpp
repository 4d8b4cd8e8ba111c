#include "formats/source/types/switch.h"

#include "pipeline/level/level_build.h"
#include "runtime/things/switch.h"

namespace orrery {

void compile_switch(LevelBuild& build) {
    const std::vector<std::uint32_t> bodies = build.bodies.all(types::switches::type);
    std::vector<things::switches::Switch> switches;
    std::ranges::transform(bodies, std::back_inserter(switches),
                           [](std::uint32_t body) { return things::switches::Switch{body}; });
    build.writer.add(things::switches::switches, switches);
    build.writer.add(things::switches::tree, build.bodies.tree_of(bodies));
}

} // namespace orrery
