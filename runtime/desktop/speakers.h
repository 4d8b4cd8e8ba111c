#pragma once

#include "formats/io/files.h"
#include "runtime/game/sound_events.h"

namespace orrery::desktop {

/// Plays a bake's sounds and music. With no sound device it is silent, and that is no error.
class Speakers {
public:
    /// `folder` is the bake's `desktop` folder.
    explicit Speakers(const fs::path& /*folder*/) {}

    void set_volumes(game::Volumes) {}

    /// Call once a tick, with an empty list too.
    void play(std::span<const game::SoundEvent>) {}

    /// By its id. An empty one stops the music.
    void play_track(std::string_view) {}

    /// True once for each track that has played to its end, or that could not be played.
    bool take_track_end() { return false; }
};

} // namespace orrery::desktop
