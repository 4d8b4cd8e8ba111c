#include "runtime/sim/power_ups.h"

#include "runtime/sim/aerodynamics.h"
#include "runtime/sim/ground.h"
#include "runtime/sim/obstacles.h"
#include "runtime/sim/planets.h"
#include "runtime/sim/wind.h"

namespace orrery::sim {
namespace {

void fall(const World& world, EnemyState& power_up) {
    power_up.velocity +=
        Velocity::from(total_gravity_at(world.level, world.moving_planets, power_up.at) / ticks_per_second);
}

void drift_in_orbit(const World& world, EnemyState& power_up) {
    constexpr Scalar springiness = Scalar::ratio(80, 100);
    constexpr Scalar slipperiness = Scalar::ratio(95, 100);
    const Sweep sweep(power_up.at, step_of(power_up.velocity));
    if (const std::optional<Contact> contact = first_scenery(world, sweep, power_up_radius)) {
        bounce(*contact, power_up_radius, springiness, slipperiness, power_up.at, power_up.velocity);
    } else {
        power_up.at += sweep.step();
    }
    keep_inside(world.rules(), power_up.at, power_up.velocity);
}

/// It falls as on a parachute, goes with the wind, and stops where an aircraft can still reach it.
void drift_in_air(const World& world, EnemyState& power_up) {
    constexpr std::int32_t drag_ticks = 90;
    const Length floor = surface_altitude(world.level, power_up.at.x, power_up.at.y) + surface_power_up_radius * 2;
    if (power_up.at.z <= floor && power_up.velocity.z.raw <= 0) {
        power_up.at.z = floor;
        power_up.velocity = {};
        return;
    }
    power_up.velocity += (steady_wind(world.weather.air) - power_up.velocity) / drag_ticks;
    power_up.velocity.z -= earth_gravity_m_s2 / ticks_per_second;
    power_up.at += step_of(power_up.velocity);
}

/// Shields and a tank come full, even when they are no better than the ship's own.
void pick_up(World& world, const pack::Drop& drop, Point at) {
    State& state = *world.state;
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

void for_each_power_up(World& world, void (*move)(const World&, EnemyState&)) {
    for (EnemyState& enemy : world.enemies) {
        if (enemy.status == EnemyState::Status::PowerUp) {
            move(world, enemy);
        }
    }
}

} // namespace

void move_power_ups(World& world, const Sweep& craft_move) {
    const bool is_orbit = world.level.is_orbit();
    // Each stage has a loop of its own, as together they do not fit the console's 4 KiB instruction cache.
    if (is_orbit) {
        for_each_power_up(world, fall);
    }
    for_each_power_up(world, is_orbit ? drift_in_orbit : drift_in_air);

    const Length reach = world.rules().ship.radius + (is_orbit ? power_up_radius : surface_power_up_radius) * 2;
    for (std::size_t index = 0; index < world.enemies.size() && !is_wreck(world.state->outcome); ++index) {
        EnemyState& power_up = world.enemies[index];
        if (power_up.status == EnemyState::Status::PowerUp && craft_move.passes_within(power_up.at, reach)) {
            power_up.status = EnemyState::Status::Gone;
            pick_up(world, world.level.enemies[index].drop, power_up.at);
        }
    }
}

} // namespace orrery::sim
