#pragma once

#include "runtime/game/sound_events.h"

namespace orrery::game {

/// What the ship's computer can say, the most urgent first.
enum class Phrase : std::uint8_t {
    PullUp,
    Stall,
    TurnBack,
    ShieldsLow,
    OutOfFuel,
    FuelLow,
    LevelComplete,
    Perfect,
    MissionFailed,
    GoalOpen,
    AllEnemiesDestroyed,
    AllBeaconsLit,
    SystemUpgraded,
    Hostiles,
};

/// Decides when each phrase is said: one at a time, and none too often or too late.
class Announcer {
public:
    /// Asks for a phrase once. The phrase is dropped if it cannot be said within a few seconds.
    void mention(Phrase phrase);

    /// Call on every tick. The phrase is said when `is_true` begins to hold, and dropped if that ends first.
    void watch(Phrase phrase, bool is_true);

    /// Drops all that waits, and says nothing for at least this long.
    void hush(std::int32_t ticks);

    void tick(SoundList& sounds);

private:
    static constexpr std::size_t phrase_count = static_cast<std::size_t>(Phrase::Hostiles) + 1;

    struct Slot {
        std::int32_t wanted_ticks = 0; ///< How much longer the phrase is worth saying.
        std::int32_t rest_ticks = 0;   ///< Until the phrase may be said again.
        bool is_said = false;          ///< Since the phrase's condition began to hold.
    };

    std::array<Slot, phrase_count> slots_{};
    std::int32_t busy_ticks_ = 0;
};

} // namespace orrery::game
