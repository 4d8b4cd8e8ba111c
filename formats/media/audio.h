#pragma once

#include "formats/io/buffer.h"
#include "formats/io/diagnostics.h"

#include <optional>

namespace orrery {

/// A loop is never empty, and lies inside its sound. The end is the first frame that is not played.
struct Loop {
    std::size_t first_frame, end_frame;

    std::size_t frames() const { return end_frame - first_frame; }
    bool operator==(const Loop&) const = default;
};

struct Audio {
    int rate_hz = 0;
    int channels = 1;
    std::vector<float> samples; ///< Interleaved. Full scale is 1.
    std::optional<Loop> loop;

    std::size_t frames() const { return samples.size() / static_cast<std::size_t>(channels); }
};

namespace limits {
inline constexpr int lowest_rate_hz = 1'000;
inline constexpr int highest_rate_hz = 768'000;
inline constexpr std::size_t audio_samples = std::size_t{1} << 27; ///< Over all channels.
inline constexpr std::size_t ogg_links = 1'024;
} // namespace limits

inline constexpr float pcm16_full_scale = 32'768;

/// The extensions of every format that libsndfile reads, sorted.
const std::vector<std::string>& audio_extensions();

/// `extension` is in lower case, with the dot.
bool is_audio_extension(std::string_view extension);

/// Detects the format from the content. The result has at least one frame, and only finite samples.
std::optional<Audio> decode_audio(ByteView file, const Reporter& report);

/// 16-bit, with its loop.
Bytes encode_wav(const Audio& audio);

/// Rounds and clips.
std::int16_t to_pcm16(float sample);

} // namespace orrery
