#pragma once

#include "formats/baked/recording.h"
#include "pipeline/playtest/runs/vectors.h"
#include "runtime/sim/score.h"

#include <functional>

namespace orrery {

/// How a recording plays out on the level as it is now.
struct RunSummary {
    sim::Outcome outcome = sim::Outcome::Playing;
    sim::Score score;
    std::vector<std::pair<std::string, bool>> bonuses; ///< Each that the game offers, and whether it was earned.
    double seconds = 0;
    double fuel_s = 0; ///< Burnt.
    double damage = 0; ///< Taken.
    std::uint32_t hash = 0;
    bool is_stale = false;
    std::optional<std::uint32_t> desync_tick;

    /// Every check still holds, so the run went as recorded. A stale run can be faithful, as after a change of par.
    bool is_in_sync = true;

    /// The run's time, less the seconds given back.
    double clock_s() const { return seconds_of(score.clock_ticks); }
    bool is_lost() const { return outcome != sim::Outcome::Playing && outcome != sim::Outcome::Won; }
    bool has_earned(pack::Bonus bonus) const { return score.is_earned[static_cast<std::size_t>(bonus)]; }
    bool makes_par() const { return has_earned(pack::Bonus::Time); }

    /// Whether the run earned every bonus that par has no part in.
    bool is_thorough() const {
        return has_earned(pack::Bonus::Beacons) && has_earned(pack::Bonus::Enemies) &&
               has_earned(pack::Bonus::Navigation);
    }
};

struct Trace {
    struct Sample {
        glm::vec3 at{};
        float speed = 0; ///< In the level's units a second.
    };

    struct Mark {
        enum class Kind { Hit, Death, PickUp, Beacon, Kill };

        Kind kind = Kind::Hit;
        std::uint32_t tick = 0;
        glm::vec3 at{};
    };

    RunSummary summary;
    std::vector<Sample> samples; ///< The start, and then one for each tick.
    std::vector<Mark> marks;
};

std::vector<std::pair<std::string, bool>> bonuses_of(const pack::LevelView& level, const sim::Score& score);

/// Calls `after_tick`, if there is one, with the world after each tick.
Trace trace_run(const pack::LevelView& level, const pack::Recording& recording,
                const std::function<void(const sim::World&)>& after_tick = {});

std::string describe_missed_par(const RunSummary& thorough);

} // namespace orrery
