#include "runtime/sim/physics.h"
#include "runtime/things/enemy.h"
#include "runtime/things/power_up.h"

namespace orrery::things::enemy {

void move_power_ups(World& world, const Sweep& craft_move) {
    const sim::Physics& physics = *world.physics;
    // `pull` and `drift` have separate loops, as together they do not fit the console's 4 KiB instruction cache.
    for (EnemyState& power_up : world.enemies) {
        if (power_up.status == EnemyState::Status::PowerUp) {
            physics.pull(world, power_up.at, power_up.velocity);
        }
    }
    for (EnemyState& power_up : world.enemies) {
        if (power_up.status == EnemyState::Status::PowerUp) {
            physics.drift(world, power_up.at, power_up.velocity);
        }
    }

    const Length reach = world.rules().ship.radius + physics.power_up_radius * 2;
    for (std::size_t index = 0; index < world.enemies.size() && !sim::is_wreck(world.state->outcome); ++index) {
        EnemyState& power_up = world.enemies[index];
        if (power_up.status == EnemyState::Status::PowerUp && craft_move.passes_within(power_up.at, reach)) {
            power_up.status = EnemyState::Status::Gone;
            give(world, world.level.enemies[index].drop, power_up.at);
        }
    }
}

} // namespace orrery::things::enemy
