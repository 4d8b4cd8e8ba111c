#include "formats/source/types/wormhole.h"

#include "pipeline/level/box_tree.h"
#include "pipeline/level/level_build.h"
#include "runtime/things/wormhole.h"

namespace orrery {

void compile_wormhole(LevelBuild& build) {
    std::vector<const Record*> objects = build.level.all(types::wormhole::type);
    std::ranges::stable_partition(objects, [](const Record* object) { return object->is_set(key::to); });
    const std::vector<pack::Sphere> mouths = spheres_of(objects);
    const std::map<std::string, std::uint32_t> indices = indices_of(objects);

    std::vector<things::wormhole::Wormhole> wormholes;
    for (std::size_t index = 0; index < objects.size(); ++index) {
        const Record& object = *objects[index];
        const std::uint32_t to = object.is_set(key::to) ? indices.at(object.text(key::to)) : pack::none;
        wormholes.push_back({mouths[index], build.place_of(object).heading, to});
    }
    build.writer.add(things::wormhole::wormholes, wormholes);
    build.writer.add(things::wormhole::tree, build_box_tree(mouths));
    build.writer.add(things::wormhole::looks, build.looks_of(objects));
}

} // namespace orrery
