#include "runtime/player/carry.h"
#include "runtime/things/chase_map.h"
#include "runtime/things/enemy_damage.h"

namespace orrery::player {
namespace {

using Status = sim::EnemyState::Status;

bool has_same_course(const pack::Enemy& was, const pack::Enemy& enemy) {
    return was.place.at == enemy.place.at && was.place.heading == enemy.place.heading &&
           was.motion == enemy.motion && was.offset == enemy.offset;
}

/// A held enemy gets the hull of its first stage only as it is released.
Scalar full_hull(const sim::World& world, std::size_t enemy) {
    const pack::Stage* const stage = things::enemy::stage_of(world, enemy);
    return stage != nullptr && world.enemies[enemy].status != Status::Held ? stage->core_hull
                                                                           : world.kind_of(enemy).hull;
}

/// How far an enemy's planet or boss has gone since the start.
Point travel_of_anchor(const sim::World& world, const pack::Enemy& enemy) {
    if (enemy.anchor == pack::none) {
        return {};
    }
    return enemy.motion == pack::Motion::Part
               ? world.enemies[enemy.anchor].at - world.level.enemies[enemy.anchor].place.at
               : world.centre_of(enemy.anchor) - world.level.planets[enemy.anchor].centre();
}

/// Returns false if the walls have changed the rooms. Then the search starts again.
bool carry_chase_map(const sim::World& from, const sim::World& to) {
    using things::chase_map::rooms;
    using things::chase_map::search;
    if (to.level[rooms].empty() ||
        !std::ranges::equal(from.level.file.find(rooms.tag), to.level.file.find(rooms.tag))) {
        return false;
    }
    std::ranges::copy(from.state_of(rooms), to.state_of(rooms).begin());
    to.state_of(search) = from.state_of(search);
    return true;
}

/// Drops a waypoint or a room that the level may no longer have.
void mend_progress(const pack::Enemy& enemy, bool has_same_rooms, std::uint32_t& progress) {
    if (enemy.motion == pack::Motion::Patrol && progress >= enemy.waypoint_count) {
        progress = 0;
    } else if (enemy.motion == pack::Motion::Chase && !has_same_rooms) {
        progress = std::min(progress, 1U);
    }
}

void carry_enemy(const sim::World& from, std::uint32_t old_index, const sim::World& to, std::uint32_t index) {
    const pack::Enemy& was = from.level.enemies[old_index];
    const pack::Enemy& enemy = to.level.enemies[index];
    const sim::EnemyState& old_state = from.enemies[old_index];
    sim::EnemyState& state = to.enemies[index];
    if (old_state.status != (was.entry == pack::Enemy::Entry::AtStart ? Status::Alive : Status::Held)) {
        state.status = old_state.status;
    }
    state.stage = std::min(old_state.stage, std::max(enemy.stage_count, 1U) - 1);
    state.hull = same_share(old_state.hull, full_hull(from, old_index), full_hull(to, index));
    if (old_state.is_destroyed() || was.entry == pack::Enemy::Entry::Spawned || has_same_course(was, enemy)) {
        state.at = old_state.at;
        state.velocity = old_state.velocity;
        state.heading = old_state.heading;
        state.progress = old_state.progress;
    }
}

} // namespace

void carry_enemies(const sim::World& from, sim::World& to, const Matches& matches) {
    Matches::List old_indices(to.enemies.size(), pack::none);
    for_each_match(matches.enemies, [&](std::uint32_t was, std::uint32_t is) { old_indices[is] = was; });
    const bool has_same_rooms = carry_chase_map(from, to);
    to.state->enemies_in_play = 0;
    for (std::uint32_t index = 0; index < to.enemies.size(); ++index) { // A boss comes before its parts.
        const pack::Enemy& enemy = to.level.enemies[index];
        sim::EnemyState& state = to.enemies[index];
        state.at += travel_of_anchor(to, enemy);
        if (old_indices[index] != pack::none) {
            carry_enemy(from, old_indices[index], to, index);
            mend_progress(enemy, has_same_rooms, state.progress);
        } else if (enemy.motion == pack::Motion::Part) {
            state.status = to.enemies[enemy.anchor].is_destroyed() ? Status::Gone : to.enemies[enemy.anchor].status;
        }
        to.state->enemies_in_play += enemy.is_counted() && state.is_alive() ? 1 : 0;
        to.state->enemies_destroyed += enemy.is_counted() && state.is_destroyed() ? 1 : 0;
    }
    for_each_match(matches.guns, [&](std::uint32_t was, std::uint32_t is) {
        to.guns[is] = {from.guns[was].heading, std::min(from.guns[was].reload_ticks, to.guns[is].reload_ticks)};
    });
}

} // namespace orrery::player
