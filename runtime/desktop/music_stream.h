#pragma once

#include "formats/io/files.h"

#include <SDL_audio.h>

#include <memory>
#include <span>

struct stb_vorbis;

namespace orrery::desktop {

/// An Ogg Vorbis track, decoded as it is played. It is held in memory, so playing never waits for the disk.
class MusicStream {
public:
    /// Null if it is missing or damaged.
    static std::unique_ptr<MusicStream> open(const fs::path& path);

    /// Writes stereo at the mix's rate, and gives how many samples. Too few means that the track is over.
    std::size_t read(std::span<float> samples);

private:
    Bytes file_;
    std::unique_ptr<stb_vorbis, void (*)(stb_vorbis*)> decoder_{nullptr, nullptr};
    std::unique_ptr<SDL_AudioStream, void (*)(SDL_AudioStream*)> converter_{nullptr, nullptr};
    int channels_ = 0;
    bool is_all_decoded_ = false;
};

} // namespace orrery::desktop
