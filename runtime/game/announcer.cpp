#include "runtime/game/announcer.h"

#include "runtime/sim/state.h"

#include <algorithm>

namespace orrery::game {
namespace {

/// Longer than any of the recordings.
constexpr std::int32_t phrase_ticks = 100;
constexpr std::int32_t phrase_patience_ticks = 6 * sim::ticks_per_second;

struct PhraseRule {
    std::uint32_t sound = 0;
    std::int32_t rest_s = 0;
    bool repeats = false; ///< Repeats for as long as its condition holds.
};

/// In the order of `Phrase`.
constexpr std::array phrase_rules{
    PhraseRule{name_hash("builtin/voice/pull_up"), 4, true},
    PhraseRule{name_hash("builtin/voice/stall"), 8},
    PhraseRule{name_hash("builtin/voice/turn_back"), 8, true},
    PhraseRule{name_hash("builtin/voice/shields_low"), 20},
    PhraseRule{name_hash("builtin/voice/out_of_fuel"), 20},
    PhraseRule{name_hash("builtin/voice/fuel_low"), 20},
    PhraseRule{name_hash("builtin/voice/level_complete")},
    PhraseRule{name_hash("builtin/voice/perfect")},
    PhraseRule{name_hash("builtin/voice/mission_failed")},
    PhraseRule{name_hash("builtin/voice/goal_open"), 10},
    PhraseRule{name_hash("builtin/voice/all_enemies_destroyed"), 10},
    PhraseRule{name_hash("builtin/voice/all_beacons_lit"), 10},
    PhraseRule{name_hash("builtin/voice/system_upgraded"), 8},
    PhraseRule{name_hash("builtin/voice/hostiles"), 30},
};

} // namespace

void Announcer::mention(Phrase phrase) {
    Slot& slot = slots_[static_cast<std::size_t>(phrase)];
    if (slot.rest_ticks == 0) {
        slot.wanted_ticks = phrase_patience_ticks;
    }
}

void Announcer::watch(Phrase phrase, bool is_true) {
    const auto index = static_cast<std::size_t>(phrase);
    Slot& slot = slots_[index];
    slot.is_said = slot.is_said && is_true;
    slot.wanted_ticks = is_true && (!slot.is_said || phrase_rules[index].repeats) ? 1 : 0;
}

void Announcer::hush(std::int32_t ticks) {
    slots_ = {};
    busy_ticks_ = std::max(busy_ticks_, ticks);
}

void Announcer::tick(SoundList& sounds) {
    static_assert(phrase_rules.size() == phrase_count);
    const auto count_down = [](std::int32_t& ticks) { ticks = std::max(ticks - 1, 0); };
    count_down(busy_ticks_);
    for (std::size_t index = 0; index < phrase_count; ++index) {
        Slot& slot = slots_[index];
        if (busy_ticks_ == 0 && slot.wanted_ticks > 0 && slot.rest_ticks == 0) {
            sounds.add({.sound = phrase_rules[index].sound, .kind = SoundEvent::Kind::Voice});
            slot = {.rest_ticks = phrase_rules[index].rest_s * sim::ticks_per_second, .is_said = true};
            busy_ticks_ = phrase_ticks;
        }
        count_down(slot.wanted_ticks);
        count_down(slot.rest_ticks);
    }
}

} // namespace orrery::game
