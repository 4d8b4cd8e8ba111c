#include "runtime/things/enemy_damage.h"

#include "runtime/sim/physics.h"

namespace orrery::things::enemy {
namespace {

void end_stage(World& world, std::size_t boss) {
    EnemyState& state = world.enemies[boss];
    if (state.stage + 1 == world.level.enemies[boss].stage_count) {
        destroy_enemy(world, boss);
        return;
    }
    ++state.stage;
    world.announce(Event::Kind::StageBegun, state.at, state.stage);
    begin_stage(world, boss);
}

void destroy_part(World& world, std::size_t part) {
    if (world.enemies[part].is_alive()) {
        world.enemies[part].status = EnemyState::Status::Gone;
        world.announce(Event::Kind::EnemyDestroyed, world.enemies[part].at, static_cast<std::uint32_t>(part));
    }
}

void damage_enemy(World& world, std::size_t enemy, Scalar points) {
    EnemyState& state = world.enemies[enemy];
    const pack::Enemy& baked = world.level.enemies[enemy];
    state.hull = std::max(state.hull - points, Scalar{});
    if (state.hull.raw > 0) {
        return;
    }
    if (baked.stage_count > 0) {
        end_stage(world, enemy);
    } else if (baked.motion != pack::Motion::Part) {
        destroy_enemy(world, enemy);
    } else {
        destroy_part(world, enemy);
        bool has_more = false;
        for_each_part(world, baked.anchor, [&](std::size_t part) {
            has_more = has_more || (is_weak_point(world, part) && world.enemies[part].is_alive());
        });
        if (is_weak_point(world, enemy) && !has_more && stage_of(world, baked.anchor) != nullptr) {
            end_stage(world, baked.anchor);
        }
    }
}

} // namespace

bool is_weak_point(const World& world, std::size_t enemy) {
    if (const pack::Stage* const stage = stage_of(world, enemy)) {
        return stage->core_hull.raw > 0;
    }
    const pack::Enemy& part = world.level.enemies[enemy];
    return part.motion == pack::Motion::Part && part.weak_in_stage == world.enemies[part.anchor].stage;
}

bool is_armoured(const World& world, std::size_t enemy) {
    const pack::Enemy& baked = world.level.enemies[enemy];
    return (baked.stage_count > 0 || baked.weak_in_stage != pack::none) && !is_weak_point(world, enemy);
}

Scalar stage_share_left(const World& world, std::size_t boss) {
    if (is_weak_point(world, boss)) {
        return world.enemies[boss].hull / stage_of(world, boss)->core_hull;
    }
    Length left; // A `Length` has room for the sum.
    Length whole;
    for_each_part(world, boss, [&](std::size_t part) {
        if (is_weak_point(world, part)) {
            left += Length::from(world.enemies[part].hull);
            whole += Length::from(world.kind_of(part).hull);
        }
    });
    return Scalar::ratio(left.raw, std::max(whole.raw, 1));
}

void begin_stage(World& world, std::size_t enemy) {
    if (const pack::Stage* const stage = stage_of(world, enemy)) {
        world.enemies[enemy].hull = stage->core_hull;
        const std::size_t cue =
            world.level.triggers.size() + world.level.enemies[enemy].first_stage + world.enemies[enemy].stage;
        world.announce(Event::Kind::Cue, world.enemies[enemy].at, static_cast<std::uint32_t>(cue));
    }
}

void take_shot(World& world, const Contact& contact, Scalar damage) {
    if (contact.with != pack::level_section::enemies.tag) {
        return;
    }
    const bool is_deflected = is_armoured(world, contact.index);
    world.announce(is_deflected ? Event::Kind::Deflected : Event::Kind::Impact, contact.point);
    if (!is_deflected) {
        damage_enemy(world, contact.index, damage);
    }
}

void destroy_enemy(World& world, std::size_t enemy) {
    constexpr Speed scatter = Speed::whole(18);
    EnemyState& state = world.enemies[enemy];
    Random& random = world.state->random;
    state.status = EnemyState::Status::PowerUp;
    state.hull = {};
    state.velocity = state.velocity / 2 + Velocity{scatter * random.next_signed(), scatter * random.next_signed(),
                                                   world.physics->power_up_rise};
    if (world.level.enemies[enemy].entry == pack::Enemy::Entry::Spawned) {
        state.status = EnemyState::Status::Gone;
    } else {
        ++world.state->enemies_destroyed;
        --world.state->enemies_in_play;
    }
    world.announce(Event::Kind::EnemyDestroyed, state.at, static_cast<std::uint32_t>(enemy));
    for_each_part(world, enemy, [&world](std::size_t part) { destroy_part(world, part); });
}

} // namespace orrery::things::enemy
