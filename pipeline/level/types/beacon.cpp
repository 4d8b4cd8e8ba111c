#include "formats/source/types/beacon.h"

#include "pipeline/level/box_tree.h"
#include "pipeline/level/level_build.h"
#include "runtime/things/beacon.h"

namespace orrery {

void compile_beacon(LevelBuild& build) {
    const std::vector<const Record*> beacons = build.level.all(types::beacon::type);
    const std::vector<pack::Sphere> spheres = spheres_of(beacons);
    build.writer.add(things::beacon::beacons, spheres);
    build.writer.add(things::beacon::tree, build_box_tree(spheres));
    build.writer.add(things::beacon::looks, build.looks_of(beacons));
}

} // namespace orrery
