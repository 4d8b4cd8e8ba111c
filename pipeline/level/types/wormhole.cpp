#include "formats/source/types/wormhole.h"

#include "pipeline/level/level_build.h"
#include "runtime/things/wormhole.h"

namespace orrery {

void compile_wormhole(LevelBuild& build) {
    const std::vector<std::uint32_t> bodies = build.bodies.all(types::wormhole::type);
    const std::map<std::string, std::uint32_t> indices = indices_of(build.level.all(types::wormhole::type));
    std::vector<things::wormhole::Wormhole> wormholes;
    for (const std::uint32_t body : bodies) {
        const Record& object = build.bodies[body];
        wormholes.push_back({body, object.is_set(key::to) ? indices.at(object.text(key::to)) : pack::none});
    }
    build.writer.add(things::wormhole::wormholes, wormholes);
    build.writer.add(things::wormhole::tree, build.bodies.tree_of(bodies));
}

} // namespace orrery
