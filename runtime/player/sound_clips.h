#pragma once

#include "formats/io/files.h"

#include <map>

namespace orrery::player {

/// The rate of baked sounds, and of the mix.
inline constexpr int mix_rate_hz = 44'100;

/// A mono sound. The loop is never empty, and is the whole sound unless the file names a part.
struct SoundClip {
    std::vector<std::int16_t> samples;
    std::size_t loop_first = 0;
    std::size_t loop_end = 0;
};

/// The sounds of a bake, each read when it is first asked for.
class SoundClips {
public:
    /// `folder` is the bake's `desktop` folder.
    explicit SoundClips(const fs::path& folder);

    /// `sound` is the `name_hash` of an id. Null if the sound is missing or damaged. A clip lasts as long
    /// as this object.
    const SoundClip* find(std::uint32_t sound);

private:
    std::map<std::uint32_t, fs::path> unread_;
    std::map<std::uint32_t, SoundClip> clips_;
};

} // namespace orrery::player
