#include "formats/source/types/pickup.h"

#include "pipeline/level/level_build.h"
#include "runtime/things/pickup.h"

namespace orrery {

void compile_pickup(LevelBuild& build) {
    using types::pickup::Gift;
    const std::vector<std::uint32_t> bodies = build.bodies.all(types::pickup::type);
    std::vector<things::pickup::Pickup> pickups;
    for (const std::uint32_t body : bodies) {
        const Record& pickup = build.bodies[body];
        const Gift gift = types::pickup::gift_of(pickup);
        pack::Drop drop;
        if (gift == Gift::FirstSystem) {
            drop.system = static_cast<std::uint32_t>(types::pickup::system_given_by(pickup));
        }
        if (gift == Gift::FirstSystem || gift == Gift::Credits) {
            drop.credits = pickup.integer(key::credits);
        }
        pickups.push_back({body, drop, static_cast<std::uint16_t>(gift == Gift::Fuel),
                           static_cast<std::uint16_t>(gift == Gift::Repair)});
    }
    build.writer.add(things::pickup::pickups, pickups);
    build.writer.add(things::pickup::tree, build.bodies.tree_of(bodies));
}

} // namespace orrery
