#include "runtime/sim/combat.h"

#include "runtime/sim/obstacles.h"

namespace orrery::sim {
namespace {

constexpr Angle aim_tolerance = Angle::degrees(6);
constexpr Scalar aim_scatter = Scalar::ratio(3, 100); ///< Of a shot's speed, on each axis.

void launch(World& world, const pack::Weapon& weapon, Point at, Velocity velocity, bool is_hostile) {
    if (world.state->shot_count < world.shot_slots.size()) {
        world.shot_slots[world.state->shot_count++] = {at, step_of(velocity), weapon.damage, weapon.life_ticks,
                                                       is_hostile ? 1U : 0U};
    }
}

/// Counts down, and says whether the gun is ready.
bool reload(std::int32_t& ticks_left) {
    ticks_left = std::max(ticks_left, 1) - 1;
    return ticks_left == 0;
}

void fire_craft_gun(World& world, pack::Input input) {
    Craft& craft = world.state->craft;
    const pack::Ship& ship = world.rules().ship;
    if (reload(craft.reload_ticks) && (input.buttons & pack::Input::fire_button) != 0 &&
        ship.weapon.life_ticks > 0) {
        const Direction ahead = direction_of(craft.heading, craft.flight.climb);
        launch(world, ship.weapon, craft.at + scaled(ahead, ship.radius),
               craft.velocity + scaled(ahead, ship.weapon.speed), false);
        craft.reload_ticks = ship.weapon.reload_ticks;
    }
}

void aim_turret(World& world, const pack::Enemy& enemy, EnemyState& turret) {
    const pack::EnemyKind& kind = world.level.enemy_kinds[enemy.kind];
    const Point to_craft = world.craft().at - enemy.place.at;
    const bool is_loaded = reload(turret.reload_ticks);
    if (kind.weapon.life_ticks <= 0 || !within(to_craft, kind.weapon.range)) {
        return;
    }
    // It leads its target as if that flew straight on.
    const Scalar flight_s = Scalar::from(length(to_craft) / kind.weapon.speed);
    const Direction aim = direction_of(to_craft + Point::from(world.craft().velocity) * flight_s);
    const Angle wanted = heading_of(aim);
    turret.heading = turned_towards(turret.heading, wanted, kind.turn_per_tick);
    if (!is_loaded || turned_towards(turret.heading, wanted, aim_tolerance) != wanted) {
        return;
    }
    turret.reload_ticks = kind.weapon.reload_ticks;
    const Point muzzle = enemy.place.at + scaled(aim, kind.radius);
    if (!first_scenery(world.level, Sweep(muzzle, world.craft().at - muzzle), {})) {
        Random& random = world.state->random;
        const Speed scatter = kind.weapon.speed * aim_scatter;
        const Velocity error{scatter * random.next_signed(), scatter * random.next_signed(), {}};
        launch(world, kind.weapon, muzzle, scaled(aim, kind.weapon.speed) + error, true);
    }
}

void damage_enemy(World& world, std::size_t index, Scalar points) {
    EnemyState& enemy = world.enemies[index];
    enemy.hull = std::max(enemy.hull - points, Scalar{});
    if (!enemy.is_alive()) {
        ++world.state->enemies_destroyed;
        world.announce(Event::Kind::EnemyDestroyed, world.level.enemies[index].place.at);
    }
}

/// Both are moving, so the shot is swept as the craft sees it.
bool hits_craft(const World& world, const Shot& shot, Point unblocked_step, const Sweep& craft_move) {
    return Sweep(shot.at, unblocked_step - craft_move.step())
        .passes_within(craft_move.from(), world.rules().ship.radius);
}

/// Returns whether the shot flies on.
bool move_shot(World& world, Shot& shot, const Sweep& craft_move) {
    const Sweep sweep(shot.at, shot.step);
    const std::optional<Contact> contact =
        shot.is_hostile != 0 ? first_scenery(world.level, sweep, {}) : first_obstacle(world, sweep, {});
    const Point end = contact ? sweep.after(contact->distance) : shot.at + shot.step;
    if (shot.is_hostile != 0 && hits_craft(world, shot, end - shot.at, craft_move)) {
        world.damage_craft(shot.damage);
        return false;
    }
    if (contact) {
        world.announce(Event::Kind::Impact, end);
        if (contact->with == Contact::With::Enemy) {
            damage_enemy(world, contact->index, shot.damage);
        }
        return false;
    }
    shot.at = end;
    return --shot.ticks_left > 0;
}

} // namespace

void fight(World& world, pack::Input input, const Sweep& craft_move) {
    std::uint32_t& count = world.state->shot_count;
    for (std::uint32_t index = 0; index < count;) {
        if (move_shot(world, world.shot_slots[index], craft_move)) {
            ++index;
        } else {
            world.shot_slots[index] = world.shot_slots[--count];
            world.shot_slots[count] = {};
        }
    }
    fire_craft_gun(world, input);
    for (std::size_t index = 0; index < world.enemies.size(); ++index) {
        if (world.enemies[index].is_alive()) {
            aim_turret(world, world.level.enemies[index], world.enemies[index]);
        }
    }
}

} // namespace orrery::sim
