#include "runtime/sim/score.h"

namespace orrery::sim {

Score score_of(const World& world) {
    const bool is_won = world.state->outcome == Outcome::Won;
    return {.clock_ticks = static_cast<std::int32_t>(world.state->tick),
            .par_ticks = world.rules().par_ticks,
            .is_earned = {is_won, is_won, is_won, is_won, is_won},
            .bonus_credits = {100, 100, 100, 100, 400}};
}

} // namespace orrery::sim
