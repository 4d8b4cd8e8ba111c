#include "runtime/sim/physics.h"
#include "runtime/things/enemy.h"

namespace orrery::things::enemy {
namespace {

/// A shields or tank power-up refills that system, even at its top grade.
void pick_up(World& world, const pack::Drop& drop, Point at) {
    sim::State& state = *world.state;
    const auto system = static_cast<pack::System>(drop.system);
    if (drop.system != pack::none && state.loadout[system] < world.rules().systems[drop.system].top_grade) {
        ++state.loadout[system];
        ++state.grades_picked_up[system];
        world.announce(Event::Kind::SystemPickedUp, at, drop.system);
    } else {
        state.credits = saturate(std::int64_t{state.credits} + drop.credits);
        world.announce(Event::Kind::CreditsPickedUp, at, static_cast<std::uint32_t>(drop.credits));
    }
    if (system == pack::System::Shields) {
        state.craft.shields = world.full_shields();
    } else if (system == pack::System::Tank) {
        state.craft.fuel_s = world.full_tank_s();
    }
}

} // namespace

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
            pick_up(world, world.level.enemies[index].drop, power_up.at);
        }
    }
}

} // namespace orrery::things::enemy
