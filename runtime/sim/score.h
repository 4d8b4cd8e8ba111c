#pragma once

#include "runtime/sim/world.h"

namespace orrery::sim {

/// What a run has earned. Bonuses are only earned by a win.
struct Score {
    std::int32_t clock_ticks = 0; ///< The time taken, less the seconds given back.
    std::int32_t ticks_back = 0;
    std::int32_t par_ticks = 0; ///< 0 if there is no par, and then any time earns the bonus.
    std::uint32_t beacons_lit = 0;
    std::uint32_t beacon_count = 0;
    std::uint32_t enemies_destroyed = 0;
    std::uint32_t enemy_count = 0;
    std::uint32_t planet_hits = 0;

    /// What the run did for the five built-in bonuses, whichever the game has. The autopilot aims at these.
    std::array<bool, pack::bonus_count> is_earned{};
    /// The game's bonuses, which are the project's own if it has any. See `pack::Variant::offers_bonus`.
    std::array<bool, pack::bonus_count> is_awarded{};
    bool has_every_award = false;
    std::array<std::int32_t, pack::bonus_count> bonus_credits{}; ///< What each bonus pays if it is awarded.
    std::int32_t credits_picked_up = 0;
    pack::Loadout grades_picked_up;

    std::int32_t total_credits() const {
        std::int32_t total = credits_picked_up;
        for (std::size_t bonus = 0; bonus < pack::bonus_count; ++bonus) {
            total = saturated_sum(total, is_awarded[bonus] ? bonus_credits[bonus] : 0);
        }
        return total;
    }
};

Score score_of(const World& world);

} // namespace orrery::sim
