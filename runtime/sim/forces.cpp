#include "runtime/sim/forces.h"

#include "runtime/sim/orbits.h"
#include "runtime/things/things.h"

namespace orrery::sim {

Forces forces_at(const World& world, Point at) {
    Forces forces{total_gravity_at(world.level, world.moving_planets, at), {}};
    things::add_forces(world, at, forces);
    return forces;
}

} // namespace orrery::sim
