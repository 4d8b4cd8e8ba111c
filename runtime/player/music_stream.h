#pragma once

#include "formats/io/files.h"

#include <array>
#include <memory>
#include <span>

struct SRC_STATE_tag;
struct stb_vorbis;

namespace orrery::player {

/// An Ogg Vorbis track, decoded as it is played. The file is held in memory, so playing never waits for the disk.
class MusicStream {
public:
    /// Null if the file is missing or damaged, or is neither mono nor stereo.
    static std::unique_ptr<MusicStream> open(const fs::path& path);

    /// Writes stereo at the mix's rate, and gives how many samples. Too few means that the track is over.
    std::size_t read(std::span<float> samples);

private:
    /// As `read`, but at the track's own rate.
    std::size_t decode(std::span<float> samples);

    /// The resampler's source of frames.
    static long decode_batch(void* stream, float** samples);

    Bytes file_;
    std::unique_ptr<stb_vorbis, void (*)(stb_vorbis*)> decoder_{nullptr, nullptr};
    bool is_mono_ = false;

    // These are only used for a track whose rate is not the mix's.
    std::unique_ptr<SRC_STATE_tag, SRC_STATE_tag* (*)(SRC_STATE_tag*)> resampler_{nullptr, nullptr};
    double rate_ratio_ = 1; ///< The mix's rate over the track's.
    std::array<float, 4'096> batch_{};
};

} // namespace orrery::player
