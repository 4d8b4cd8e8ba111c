#include "runtime/sim/combat.h"

#include "runtime/sim/damage.h"
#include "runtime/sim/obstacles.h"

namespace orrery::sim {
namespace {

constexpr Angle aim_tolerance = Angle::degrees(6);
constexpr Scalar aim_scatter = Scalar::ratio(3, 100); ///< Of a shot's speed, on each axis.

/// The whole fan, centred on `aim`, from the edge of what fires it.
void launch(World& world, const pack::Weapon& weapon, const pack::Sphere& from, Direction aim, Velocity carried,
            bool is_hostile) {
    // In a hail of fire, some slots are still left for the player.
    constexpr std::size_t crowded_slots = 1'024;
    constexpr std::size_t slots_left = 64;
    const std::size_t room =
        world.shot_slots.size() - (is_hostile && world.shot_slots.size() >= crowded_slots ? slots_left : 0);
    const Scalar damage = is_hostile ? weapon.damage : weapon.damage * world.value_of(pack::System::Weapon);
    for (std::int32_t shot = 0; shot < weapon.shots && world.state->shot_count < room; ++shot) {
        const Direction way =
            weapon.shots == 1 ? aim : turned(aim, weapon.spread * Scalar::ratio(2 * shot + 1 - weapon.shots, 2));
        world.shot_slots[world.state->shot_count++] = {from.centre + scaled(way, from.radius),
                                                       step_of(carried + scaled(way, weapon.speed)), damage,
                                                       weapon.life_ticks, is_hostile ? 1U : 0U};
    }
    world.announce(is_hostile ? Event::Kind::EnemyFired : Event::Kind::CraftFired, from.centre);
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
        launch(world, ship.weapon, {craft.at, ship.radius}, direction_of(craft.heading, craft.flight.climb),
               craft.velocity, false);
        craft.reload_ticks = ship.weapon.reload_ticks;
    }
}

void work_gun(World& world, const pack::Gun& gun, GunState& state) {
    const pack::GunKind& kind = world.level.gun_kinds[gun.kind];
    const pack::Sphere body{world.enemies[gun.enemy].at, world.kind_of(gun.enemy).radius};
    const Point to_craft = world.craft().at - body.centre;
    const bool is_loaded = reload(state.reload_ticks);
    if (!within(to_craft, kind.weapon.range)) {
        return;
    }
    // It leads its target as if that flew straight on.
    const Scalar flight_s = Scalar::from(length(to_craft) / kind.weapon.speed);
    const Direction aim = direction_of(to_craft + Point::from(world.craft().velocity) * flight_s);
    const Angle wanted = heading_of(aim);
    state.heading = kind.sweeps != 0 ? state.heading + kind.turn_per_tick
                                     : turned_towards(state.heading, wanted, kind.turn_per_tick);
    const pack::Motion motion = world.level.enemies[gun.enemy].motion;
    // An enemy with no way of its own to face turns with its gun. A boss spins instead.
    if (stage_of(world, gun.enemy) == nullptr &&
        (motion == pack::Motion::Still || motion == pack::Motion::Seated || motion == pack::Motion::Part)) {
        world.enemies[gun.enemy].heading = state.heading;
    }
    if (!is_loaded || (kind.sweeps == 0 && turned_towards(state.heading, wanted, aim_tolerance) != wanted)) {
        return;
    }
    state.reload_ticks = kind.weapon.reload_ticks;
    if (kind.sweeps != 0) {
        launch(world, kind.weapon, body, turned(aim, state.heading - wanted), {}, true);
    } else if (is_in_sight(world, body.centre + scaled(aim, body.radius), world.craft().at)) {
        Random& random = world.state->random;
        const Speed scatter = kind.weapon.speed * aim_scatter;
        launch(world, kind.weapon, body, aim, {scatter * random.next_signed(), scatter * random.next_signed(), {}},
               true);
    }
}

bool is_manned(const World& world, const pack::Gun& gun) {
    const pack::Enemy& enemy = world.level.enemies[gun.enemy];
    return world.enemies[gun.enemy].is_alive() &&
           world.enemies[enemy.motion == pack::Motion::Part ? enemy.anchor : gun.enemy].stage == gun.stage;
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
        shot.is_hostile != 0 ? first_scenery(world, sweep, {}) : first_obstacle(world, sweep, {});
    const Point end = contact ? contact->at : shot.at + shot.step;
    if (shot.is_hostile != 0 && hits_craft(world, shot, end - shot.at, craft_move)) {
        world.damage_craft(shot.damage);
        return false;
    }
    if (contact) {
        const bool is_enemy = contact->with == Contact::With::Enemy;
        const bool is_deflected = is_enemy && is_armoured(world, contact->index);
        world.announce(is_deflected ? Event::Kind::Deflected : Event::Kind::Impact, end);
        if (is_enemy && !is_deflected) {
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
    for (std::size_t index = 0; index < world.guns.size(); ++index) {
        if (is_manned(world, world.level.guns[index])) {
            work_gun(world, world.level.guns[index], world.guns[index]);
        }
    }
}

} // namespace orrery::sim
