#include "runtime/sim/shots.h"

#include "runtime/sim/obstacles.h"
#include "runtime/things/things.h"

namespace orrery::sim {
namespace {

void fire_craft_gun(World& world, pack::Input input) {
    Craft& craft = world.state->craft;
    const pack::Ship& ship = world.rules().ship;
    if (reload(craft.reload_ticks) && (input.buttons & pack::Input::fire_button) != 0 &&
        ship.weapon.life_ticks > 0) {
        // A ship that leans on a wall has its rim in the wall, so its shots start a little inside the rim.
        const Length muzzle = world.level.has_walls() ? ship.radius * Scalar::ratio(7, 8) : ship.radius;
        launch(world, ship.weapon, {craft.at, muzzle}, direction_of(craft.heading, craft.flight.climb),
               craft.velocity, false);
        craft.reload_ticks = ship.weapon.reload_ticks;
    }
}

/// The shot and the craft both move, so the shot is swept relative to the craft.
bool hits_craft(const World& world, const Shot& shot, Point unblocked_step, const Sweep& craft_move) {
    return Sweep(shot.at, unblocked_step - craft_move.step())
        .passes_within(craft_move.from(), world.rules().ship.radius);
}

void strike(World& world, const Contact& contact, Scalar damage) {
    if (contact.response == Contact::Response::Target) {
        things::take_shot(world, contact, damage);
    } else {
        world.announce(Event::Kind::Impact, contact.point);
    }
}

/// Returns whether the shot flies on.
bool move_shot(World& world, Shot& shot, const Sweep& craft_move) {
    const Sweep sweep(shot.at, shot.step);
    const std::optional<Contact> contact =
        shot.is_hostile != 0 ? first_scenery(world, sweep, {}) : first_target(world, sweep);
    const Point end = contact ? contact->point : shot.at + shot.step;
    if (shot.is_hostile != 0 && hits_craft(world, shot, end - shot.at, craft_move)) {
        world.damage_craft(shot.damage);
        return false;
    }
    if (!contact) {
        shot.at = end;
    } else if (contact->response == Contact::Response::Pass) {
        pass_through(*contact, shot.at, shot.step);
    } else {
        strike(world, *contact, shot.damage);
        return false;
    }
    return --shot.ticks_left > 0;
}

} // namespace

void launch(World& world, const pack::Weapon& weapon, const pack::Sphere& from, Direction aim, Velocity carried,
            bool is_hostile) {
    // Enemies cannot fill a large pool of shots: some slots are kept for the player.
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

void move_shots(World& world, pack::Input input, const Sweep& craft_move) {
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
}

} // namespace orrery::sim
