#pragma once

#include "formats/io/files.h"
#include "runtime/game/sound_events.h"

#include <memory>

namespace orrery::desktop {

/// Plays a bake's sounds and music. With no sound device it is silent, and that is no error.
class Speakers {
public:
    /// `folder` is the bake's `desktop` folder.
    explicit Speakers(const fs::path& folder);
    ~Speakers();

    void set_volumes(game::Volumes volumes);

    /// Call once a tick, with an empty list too.
    void play(std::span<const game::SoundEvent> events);

    /// By its id. An empty one stops the music.
    void play_track(std::string_view id);

    /// True once for each track that has played to its end, or that could not be played. With no device no track
    /// ends, so that a playlist stays where it is.
    bool take_track_end();

private:
    struct Device;
    std::unique_ptr<Device> device_; ///< Null if there is none.
};

} // namespace orrery::desktop
