#pragma once

#include "runtime/game/sound_events.h"
#include "runtime/hosts/psx/program/disc.h"

namespace orrery::console {

/// Plays the game's sound events on the sound chip's voices.
class Sound {
public:
    /// Loads every sound.
    explicit Sound(Disc& disc);

    /// Call once a frame, with the events of that frame's ticks.
    void play(std::span<const game::SoundEvent> events, game::Volumes volumes);

private:
    static constexpr std::uint32_t loop_voices = 4; ///< The first voices. The next is for the ship's computer.

    std::optional<std::uint32_t> voice_for(const game::SoundEvent& event);

    std::span<const pack::ConsoleSoundEntry> sounds_;
    std::array<std::uint32_t, loop_voices> loops_{}; ///< The sound on each, or 0.
    std::uint32_t effect_turn_ = 0;
    std::uint32_t music_volume_ = UINT32_MAX;
};

} // namespace orrery::console
