#pragma once

#include "runtime/player/matches.h"
#include "runtime/sim/world.h"

namespace orrery::player {

/// Takes a run on into an edited level of the same kind. `to` is at its start. What the run has done to an object
/// stays done, and whatever is new, or has been moved, starts where the level now puts it.
void carry_state(const sim::World& from, sim::World to, const Matches& matches);

// The parts of `carry_state`.
void carry_bodies(const sim::World& from, sim::World& to, const Matches& matches);
void carry_enemies(const sim::World& from, sim::World& to, const Matches& matches);
void carry_rules(const sim::World& from, sim::World& to, const Matches& matches);

/// The same share of `new_whole` as `part` is of `whole`.
inline Scalar same_share(Scalar part, Scalar whole, Scalar new_whole) {
    if (whole == new_whole) {
        return part;
    }
    return whole.raw > 0 ? new_whole * (part / whole) : new_whole;
}

/// Sets each object's flag that was set.
inline void carry_flags(sim::Bits from, sim::Bits to, const Matches::List& matches) {
    for_each_match(matches, [&](std::uint32_t was, std::uint32_t is) {
        if (from[was]) {
            to.set(is);
        }
    });
}

} // namespace orrery::player
