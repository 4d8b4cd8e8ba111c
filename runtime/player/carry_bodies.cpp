#include "runtime/player/carry.h"
#include "runtime/things/pad.h"
#include "runtime/things/pickup.h"
#include "runtime/things/spawner.h"
#include "runtime/things/switch_data.h"

namespace orrery::player {
namespace {

void carry_motion(const sim::MotionState& was, sim::World& to, std::uint32_t motion) {
    const auto pose_after = [&](std::uint32_t ticks) {
        sim::Pose pose = sim::pose_after(to.level, to.level.motions[motion], ticks);
        pose.at += was.shift;
        return pose;
    };
    to.motions[motion] = was;
    to.motions[motion].travel = {pose_after(std::max(was.ticks_run, 1U) - 1), pose_after(was.ticks_run)};
}

void carry_body(const sim::World& from, std::uint32_t old_index, sim::World& to, std::uint32_t index) {
    const pack::Body& was = from.level.bodies[old_index];
    const pack::Body& body = to.level.bodies[index];
    if (from.is_active(old_index) && was.has(pack::Body::inactive_flag)) {
        to.inactive_bodies.clear(index);
    } else if (!from.is_active(old_index) && !was.has(pack::Body::inactive_flag)) {
        to.inactive_bodies.set(index);
    }
    if (was.hull != pack::none && body.hull != pack::none) {
        to.state_of(things::body::hulls)[body.hull] = from.state_of(things::body::hulls)[was.hull];
    }
    if (was.motion != pack::none && body.motion != pack::none) {
        carry_motion(from.motions[was.motion], to, body.motion);
    }
}

/// For a section whose items each have a `body`, and whose state names nothing else.
template <typename Item, typename ItemState>
void carry_section(pack::LevelSection<Item, ItemState> section, const sim::World& from, const sim::World& to,
                   const Matches& matches) {
    const Matches::List items = matches.by_body(from.level[section], to.level[section]);
    if constexpr (std::is_same_v<ItemState, pack::Flag>) {
        carry_flags(from.flags_of(section), to.flags_of(section), items);
    } else {
        for_each_match(items, [old_states = from.state_of(section), states = to.state_of(section)](
                                  std::uint32_t was, std::uint32_t is) { states[is] = old_states[was]; });
    }
}

void carry_checkpoint(const sim::World& from, const sim::World& to, const Matches& matches) {
    using things::pad::pads;
    if (!from.level[pads].empty() && !to.level[pads].empty()) {
        things::pad::Checkpoint& saved = to.state_of(things::pad::checkpoint) =
            from.state_of(things::pad::checkpoint);
        saved.pad = match_of(matches.by_body(from.level[pads], to.level[pads]), saved.pad);
    }
}

void carry_cargo(const sim::World& from, const sim::World& to, const Matches& matches) {
    using pack::level_section::cargoes;
    using pack::level_section::towing;
    for_each_match(matches.cargoes, [&](std::uint32_t was, std::uint32_t is) {
        if (from.level.bodies[from.level[cargoes][was].body].at != to.level.bodies[to.level[cargoes][is].body].at) {
            return;
        }
        sim::CargoState& state = to.state_of(cargoes)[is] = from.state_of(cargoes)[was];
        state.footing.body = match_of(matches.bodies, state.footing.body);
        to.state_of(towing).button = from.state_of(towing).button;
        if (from.state_of(towing).cargo == was) {
            to.state_of(towing).cargo = is;
        }
    });
}

} // namespace

void carry_bodies(const sim::World& from, sim::World& to, const Matches& matches) {
    for_each_match(matches.bodies, [&](std::uint32_t was, std::uint32_t is) { carry_body(from, was, to, is); });
    carry_section(things::pad::pads, from, to, matches);
    carry_section(things::pickup::pickups, from, to, matches);
    carry_section(things::spawner::spawners, from, to, matches);
    carry_section(things::switches::switches, from, to, matches);
    carry_checkpoint(from, to, matches);
    carry_cargo(from, to, matches);
    if (from.level.has_walls() && to.level.has_walls()) {
        to.state_of(pack::level_section::craft_on_walls) = from.state_of(pack::level_section::craft_on_walls);
    }
}

} // namespace orrery::player
