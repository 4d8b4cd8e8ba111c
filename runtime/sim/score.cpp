#include "runtime/sim/score.h"

#include "runtime/sim/expression.h"
#include "runtime/things/shown_data.h"

namespace orrery::sim {
namespace {

void award_bonuses(const World& world, const pack::Variant& variant, Score& score) {
    const std::span<const things::shown::Bonus> own = world.level[things::shown::bonuses];
    score.has_every_award = variant.offered_bonus_count() > 0;
    for (std::size_t bonus = 0; bonus < pack::bonus_count; ++bonus) {
        if (variant.offers_bonus(bonus)) {
            score.is_awarded[bonus] =
                bonus < own.size() ? holds(world, own[bonus].condition) : score.is_earned[bonus];
            score.bonus_credits[bonus] = bonus < own.size() ? own[bonus].credits : score.bonus_credits[bonus];
            score.has_every_award = score.has_every_award && score.is_awarded[bonus];
        }
    }
}

} // namespace

Score score_of(const World& world) {
    const State& state = *world.state;
    const pack::Rewards& rewards = world.rules().rewards;
    const std::int64_t ticks_back = std::int64_t{state.beacons_lit} * rewards.ticks_for_beacon +
                                    std::int64_t{state.enemies_destroyed} * rewards.ticks_for_enemy;
    Score score{.clock_ticks = saturate(std::max<std::int64_t>(0, state.tick - ticks_back)),
                .ticks_back = saturate(ticks_back),
                .par_ticks = world.rules().par_ticks,
                .beacons_lit = state.beacons_lit,
                .beacon_count = static_cast<std::uint32_t>(world.level.beacons.size()),
                .enemies_destroyed = state.enemies_destroyed,
                .enemy_count = world.enemy_count,
                .planet_hits = state.planet_hits,
                .bonus_credits = rewards.bonus_credits,
                .credits_picked_up = state.credits,
                .grades_picked_up = state.grades_picked_up};
    if (state.outcome == Outcome::Won) {
        const pack::Variant variant = pack::variant_in(world.level.file);
        const bool is_in_time = score.par_ticks == 0 || score.clock_ticks <= score.par_ticks;
        const bool has_beacons = score.beacons_lit == score.beacon_count;
        const bool has_enemies = score.enemies_destroyed == score.enemy_count || variant.lacks_gun != 0;
        const bool is_clean = score.planet_hits == 0;
        score.is_earned = {is_in_time, has_beacons, has_enemies, is_clean,
                           is_in_time && has_beacons && has_enemies && is_clean};
        award_bonuses(world, variant, score);
    }
    return score;
}

} // namespace orrery::sim
