#include "formats/source/types/beacon.h"

#include "pipeline/level/level_build.h"
#include "pipeline/level/shapes/box_tree.h"
#include "runtime/things/beacon.h"

namespace orrery {

void compile_beacon(LevelBuild& build) {
    const std::vector<const Record*> beacons = build.level.all(types::beacon::type);
    const std::vector<pack::Sphere> spheres = spheres_of(beacons);
    const std::vector<std::uint32_t> bodies = bodies_of(build, beacons);
    std::vector<pack::Sphere> covered = spheres; // All that each beacon can reach, wherever it goes.
    for (std::size_t index = 0; index < bodies.size(); ++index) {
        if (bodies[index] != pack::none) {
            const geometry::Box& box = build.bodies.items()[bodies[index]].travel_box;
            covered[index] = {to_flat_point(box.middle()).point(),
                              to_fixed<Length>(std::max(box.size().x, box.size().y) / 2)};
        }
    }
    build.roster.beacons = ids_of(beacons);
    build.writer.add(things::beacon::beacons, spheres);
    build.writer.add(things::beacon::tree, build_box_tree(covered));
    build.writer.add(things::beacon::bodies, bodies);
    build.writer.add(things::beacon::looks, build.looks_of(beacons));
}

} // namespace orrery
