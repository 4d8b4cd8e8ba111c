#pragma once

#include "runtime/shell/host.h"
#include "runtime/sim/score.h"

namespace orrery::shell {

/// A level, and where in the campaign it is played.
struct Stop {
    std::size_t place = 0; ///< The campaign's index of this level, or of the level that leads into it.
    pack::LevelKey level;
};

/// What a win brought.
struct Payout {
    sim::Score score;
    std::array<std::int32_t, pack::bonus_count> bonus_credits{}; ///< 0 for a bonus that was missed or paid before.
    pack::Loadout grades_gained;
    std::int32_t credits_before = 0;
    bool is_best_time = false; ///< Faster than an earlier win.
};

/// The rules of progress: what is played next, what a win pays, and what credits buy.
class Career {
public:
    /// All three arguments must outlive the career.
    Career(const pack::GameView& game, const Host& host, pack::Progress& progress);

    bool has_begun() const { return progress_.record_count > 0; }
    void begin_again();

    std::span<const pack::LevelRecord> records() const;
    /// Null if the level has not been reached.
    const pack::LevelRecord* record_of(pack::LevelKey level) const;
    Stop stop_at(std::size_t place) const;

    /// The next level to play. Nothing once the game is finished.
    std::optional<Stop> frontier() const;
    /// Whether a level of that galaxy has been played in its turn.
    bool has_entered(std::size_t galaxy) const;
    /// Fills `stops` with the levels that have been reached, in the order of play. Returns how many.
    std::size_t list_reached(std::span<Stop> stops) const;

    void reach(Stop stop);
    Payout win(Stop stop, const sim::Score& score);
    /// Moves the frontier past `stop`: into `led_into`, or if that is no level, along the campaign.
    void advance(Stop stop, pack::LevelKey led_into);

    /// The price of the next grade. Nothing at the top grade.
    std::optional<std::int32_t> price_of(std::size_t system) const;
    bool buy(std::size_t system);

private:
    pack::LevelRecord& free_record();
    pack::LevelRecord& add_record(Stop stop);
    bool is_won(pack::LevelKey level) const;
    bool was_led_into(pack::LevelKey level) const;

    const pack::GameView& game_;
    const Host& host_;
    pack::Progress& progress_;
};

} // namespace orrery::shell
