#include "runtime/sim/obstacles.h"
#include "runtime/sim/shots.h"
#include "runtime/things/enemy_damage.h"

namespace orrery::things::enemy {
namespace {

constexpr Angle aim_tolerance = Angle::degrees(6);
constexpr Scalar aim_scatter = Scalar::ratio(3, 100); ///< As a share of a shot's speed, on each axis.

void update_gun(World& world, const pack::Gun& gun, sim::GunState& state) {
    const pack::GunKind& kind = world.level.gun_kinds[gun.kind];
    const pack::Sphere body{world.enemies[gun.enemy].at, world.kind_of(gun.enemy).radius};
    const Point to_craft = world.craft().at - body.centre;
    const bool is_loaded = sim::reload(state.reload_ticks);
    if (!within(to_craft, kind.weapon.range)) {
        return;
    }
    // The gun aims ahead of the craft, as if the craft flew straight on.
    const Scalar flight_s = Scalar::from(length(to_craft) / kind.weapon.speed);
    const Direction aim = direction_of(to_craft + Point::from(world.craft().velocity) * flight_s);
    const Angle wanted = heading_of(aim);
    state.heading = kind.sweeps != 0 ? state.heading + kind.turn_per_tick
                                     : sim::turned_towards(state.heading, wanted, kind.turn_per_tick);
    const pack::Motion motion = world.level.enemies[gun.enemy].motion;
    // An enemy that does not steer turns with its gun. A boss spins instead.
    if (stage_of(world, gun.enemy) == nullptr &&
        (motion == pack::Motion::Still || motion == pack::Motion::Seated || motion == pack::Motion::Part)) {
        world.enemies[gun.enemy].heading = state.heading;
    }
    if (!is_loaded || (kind.sweeps == 0 && sim::turned_towards(state.heading, wanted, aim_tolerance) != wanted)) {
        return;
    }
    state.reload_ticks = kind.weapon.reload_ticks;
    if (kind.sweeps != 0) {
        sim::launch(world, kind.weapon, body, sim::turned(aim, state.heading - wanted), {}, true);
    } else if (sim::is_in_sight(world, body.centre + scaled(aim, body.radius), world.craft().at)) {
        Random& random = world.state->random;
        const Speed scatter = kind.weapon.speed * aim_scatter;
        sim::launch(world, kind.weapon, body, aim,
                    {scatter * random.next_signed(), scatter * random.next_signed(), {}}, true);
    }
}

bool is_gun_active(const World& world, const pack::Gun& gun) {
    const pack::Enemy& enemy = world.level.enemies[gun.enemy];
    return world.enemies[gun.enemy].is_alive() &&
           world.enemies[enemy.motion == pack::Motion::Part ? enemy.anchor : gun.enemy].stage == gun.stage;
}

} // namespace

void update_guns(World& world) {
    for (std::size_t index = 0; index < world.guns.size(); ++index) {
        if (is_gun_active(world, world.level.guns[index])) {
            update_gun(world, world.level.guns[index], world.guns[index]);
        }
    }
}

} // namespace orrery::things::enemy
