#include "runtime/sim/ground.h"
#include "runtime/sim/physics.h"
#include "runtime/things/chase_map.h"
#include "runtime/things/enemy_damage.h"

namespace orrery::things::enemy {
namespace {

constexpr std::uint32_t mine_fuse_ticks = 50;
constexpr Angle enemy_turn_per_tick = Angle::degrees(4);

Speed speed_of(const World& world, std::size_t index) {
    const pack::Stage* const stage = stage_of(world, index);
    return stage != nullptr ? stage->speed : world.kind_of(index).speed;
}

Point next_on_patrol(const World& world, const pack::Enemy& enemy, EnemyState& state, Speed speed) {
    if (enemy.waypoint_count == 0) {
        return state.at;
    }
    Point waypoint = world.level.waypoints[enemy.first_waypoint + state.progress];
    waypoint.z = state.at.z;
    const auto stride = Length::from(speed / sim::ticks_per_second);
    if (within(waypoint - state.at, stride)) {
        state.progress = (state.progress + 1) % enemy.waypoint_count;
        return waypoint;
    }
    return state.at + scaled(direction_of(waypoint - state.at), stride);
}

Point next_in_orbit(const World& world, const pack::Enemy& enemy, EnemyState& state, Speed speed) {
    state.progress += static_cast<std::uint32_t>((enemy.orbit_turn * speed).raw);
    Point centre = enemy.anchor != pack::none ? world.centre_of(enemy.anchor) : enemy.offset;
    centre.z = state.at.z;
    return centre + scaled(direction_of(enemy.orbit_phase + Angle{static_cast<std::int32_t>(state.progress)}),
                           enemy.orbit_radius);
}

/// Wakes a chaser, and returns the place that it must head for to get round a wall. Chasers plan in turns.
std::optional<Point> plan_chase(const World& world, std::size_t index) {
    constexpr std::uint32_t ticks_between_plans = 8;
    constexpr std::uint32_t first_room = 2;
    EnemyState& state = world.enemies[index];
    if (world.level.has_walls() &&
        (state.progress == 0 || (world.state->tick + index) % ticks_between_plans == 0)) {
        const std::uint16_t room = chase_map::room_to_head_for(world, state.at, world.kind_of(index).radius);
        state.progress = room != chase_map::no_room ? first_room + room : 1;
    }
    state.progress = std::max<std::uint32_t>(state.progress, 1);
    if (state.progress < first_room) {
        return std::nullopt;
    }
    return world.level[chase_map::rooms][state.progress - first_room].middle.point();
}

/// A chaser that does not ram heads for a place beside the craft. Each has a different place, so a
/// group spreads out.
Point next_in_chase(const World& world, std::size_t index, Speed speed) {
    constexpr std::int32_t lag_ticks = 45;
    constexpr std::int32_t radii_off = 9;
    constexpr Angle golden_angle = Angle::degrees(Scalar::ratio(1'375, 10));
    EnemyState& state = world.enemies[index];
    const pack::EnemyKind& kind = world.kind_of(index);
    if (state.progress == 0 && !within(world.craft().at - state.at, kind.sight)) {
        return state.at;
    }
    const std::optional<Point> detour = plan_chase(world, index);
    const Length stand_off = kind.blast.raw > 0 ? Length{} : std::min(kind.radius * radii_off, kind.sight / 2);
    const Angle side = golden_angle * static_cast<std::int32_t>(index) +
                       Angle::degrees(Scalar::ratio(1, 4)) * static_cast<std::int32_t>(world.state->tick);
    const Point target = detour ? *detour : world.craft().at + scaled(direction_of(side), stand_off);
    const Velocity velocity =
        state.velocity + (scaled(direction_of(target - state.at), speed) - state.velocity) / lag_ticks;
    sim::Pursuer pursuer{state.at, velocity, target, kind.radius, speed};
    const Point at = world.physics->pursue(world, pursuer);
    state.at = pursuer.from;
    return at;
}

Point next_place(const World& world, std::size_t index) {
    const pack::Enemy& enemy = world.level.enemies[index];
    EnemyState& state = world.enemies[index];
    switch (enemy.motion) {
    case pack::Motion::Seated:
        return world.centre_of(enemy.anchor) + enemy.offset;
    case pack::Motion::Patrol:
        return next_on_patrol(world, enemy, state, speed_of(world, index));
    case pack::Motion::Chase:
        return next_in_chase(world, index, speed_of(world, index));
    case pack::Motion::Orbit:
        return next_in_orbit(world, enemy, state, speed_of(world, index));
    case pack::Motion::Part:
        return world.enemies[enemy.anchor].at + sim::turned(enemy.offset, world.enemies[enemy.anchor].heading);
    default:
        return state.at;
    }
}

void move_enemy(World& world, std::size_t index) {
    const pack::Enemy& enemy = world.level.enemies[index];
    EnemyState& state = world.enemies[index];
    Point at = next_place(world, index);
    if (enemy.hugs_ground != 0) {
        at.z = sim::surface_altitude(world.level, at.x, at.y) + world.kind_of(index).radius;
    }
    state.velocity = sim::velocity_of(at - state.at);
    state.at = at;
    if (const pack::Stage* const stage = stage_of(world, index)) {
        state.heading += stage->spin_per_tick;
    } else if (enemy.motion == pack::Motion::Part) {
        state.heading = world.enemies[enemy.anchor].heading;
    } else if (enemy.motion != pack::Motion::Seated && state.velocity != Velocity{}) {
        state.heading = sim::turned_towards(state.heading, heading_of(state.velocity), enemy_turn_per_tick);
    }
}

void update_fuse(World& world, std::size_t index) {
    constexpr Length touching = Length::whole(4);
    EnemyState& state = world.enemies[index];
    const pack::EnemyKind& kind = world.kind_of(index);
    const Point to_craft = world.craft().at - state.at;
    const bool is_mine = world.level.enemies[index].motion == pack::Motion::Mine;
    const auto is_exposed = [&] { return !sim::is_walled_off(world, state.at, world.craft().at); };
    const bool is_near = is_mine && within(to_craft, kind.sight) && is_exposed();
    if (is_mine && (is_near || state.progress > 0)) {
        ++state.progress;
    }
    const Length touch = kind.radius + world.rules().ship.radius + touching;
    const bool is_touching = abs(to_craft.x) <= touch && within(to_craft, touch) && is_exposed();
    if (is_touching || (is_mine && state.progress >= mine_fuse_ticks)) {
        destroy_enemy(world, index);
        if (is_touching || is_near) {
            world.damage_craft(kind.blast);
        }
    }
}

/// An enemy with an anchor is placed again, as its planet or boss may have moved since the start.
void enter_play(World& world, std::size_t index) {
    const pack::Enemy& enemy = world.level.enemies[index];
    EnemyState& state = world.enemies[index];
    state.status = EnemyState::Status::Alive;
    if (enemy.anchor != pack::none) {
        state.at = next_place(world, index);
    }
    world.state->enemies_in_play += enemy.is_counted() ? 1 : 0;
    begin_stage(world, index);
}

} // namespace

void start(World& world) {
    world.enemies = world.state_of(pack::level_section::enemies);
    world.guns = world.state_of(pack::level_section::guns);
    for (std::size_t index = 0; index < world.enemies.size(); ++index) {
        const pack::Enemy& enemy = world.level.enemies[index];
        world.enemies[index] = {.status = EnemyState::Status::Held,
                                .at = enemy.place.at,
                                .heading = enemy.place.heading,
                                .hull = world.kind_of(index).hull};
        world.enemy_count += enemy.is_counted() ? 1 : 0;
        if (enemy.entry == pack::Enemy::Entry::AtStart) {
            enter_play(world, index);
        }
    }
    for (std::size_t index = 0; index < world.guns.size(); ++index) {
        const pack::Gun& gun = world.level.guns[index];
        world.guns[index] = {world.enemies[gun.enemy].heading, world.level.gun_kinds[gun.kind].weapon.reload_ticks};
    }
}

void move(World& world) {
    for (std::size_t index = 0; index < world.enemies.size(); ++index) {
        if (world.enemies[index].is_alive()) {
            move_enemy(world, index);
            if (world.kind_of(index).blast.raw > 0) {
                update_fuse(world, index);
            }
        }
    }
}

void spawn(World& world, std::size_t index, Point at) {
    const pack::Enemy& enemy = world.level.enemies[index];
    world.enemies[index] = {.at = at,
                            .heading = enemy.place.heading,
                            .hull = world.kind_of(index).hull,
                            .progress = enemy.motion == pack::Motion::Chase ? 1U : 0U};
    enter_play(world, index);
    world.announce(Event::Kind::EnemyReleased, world.enemies[index].at);
}

void release(World& world, std::size_t index) {
    if (world.enemies[index].status == EnemyState::Status::Held) {
        enter_play(world, index);
        for_each_part(world, index, [&world](std::size_t part) {
            if (world.enemies[part].status == EnemyState::Status::Held) {
                enter_play(world, part);
            }
        });
        world.announce(Event::Kind::EnemyReleased, world.enemies[index].at);
    }
}

void withdraw(World& world, std::size_t index) {
    const auto hold = [&world](std::size_t enemy) {
        if (world.enemies[enemy].is_alive()) {
            world.enemies[enemy].status = EnemyState::Status::Held;
            world.state->enemies_in_play -= world.level.enemies[enemy].is_counted() ? 1 : 0;
        }
    };
    hold(index);
    for_each_part(world, index, hold);
}

} // namespace orrery::things::enemy
