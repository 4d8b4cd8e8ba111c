#pragma once

#include "formats/media/audio.h"

/// The sound processor's ADPCM: blocks of a setting, flags and 28 four-bit corrections to a prediction.
namespace orrery::psx {

inline constexpr std::size_t adpcm_block_bytes = 16;
inline constexpr std::size_t adpcm_block_frames = 28;
inline constexpr int adpcm_filters = 5;
inline constexpr int adpcm_finest_shift = 12;

/// The rate at which a voice plays with a pitch of 0x1000. A voice can go four times as fast.
inline constexpr int spu_rate_hz = 44'100;
inline constexpr int spu_highest_rate_hz = 4 * spu_rate_hz;

/// The value of a voice's pitch register for that rate.
constexpr int spu_pitch(int rate_hz) {
    return (rate_hz * 0x1000 + spu_rate_hz / 2) / spu_rate_hz;
}

namespace adpcm_flag {
inline constexpr int end = 1;    ///< Jump to the loop's start after this block.
inline constexpr int repeat = 2; ///< Keep sounding after that jump.
inline constexpr int loop_start = 4;
inline constexpr int all = end | repeat | loop_start;
} // namespace adpcm_flag

/// The last two decoded samples.
struct AdpcmHistory {
    int last = 0;
    int before_last = 0;

    /// In 64ths.
    constexpr int weighted(int filter) const {
        return weights[filter][0] * last + weights[filter][1] * before_last;
    }
    constexpr int prediction(int filter) const { return (weighted(filter) + 32) >> 6; }
    constexpr AdpcmHistory then(int sample) const { return {sample, last}; }

    static constexpr int weights[adpcm_filters][2]{{0, 0}, {60, 0}, {115, -52}, {98, -55}, {122, -60}};
};

struct AdpcmBlock {
    int filter = 0;
    int shift = 0;
    int flags = 0;
    std::array<std::int8_t, adpcm_block_frames> nibbles{}; ///< From -8 to 7.
};

void append_adpcm_block(Bytes& blocks, const AdpcmBlock& block);

/// What a voice plays of some blocks.
struct AdpcmExtent {
    std::size_t frames = 0; ///< Up to the first block that is flagged as the end.
    std::optional<Loop> loop;
};

AdpcmExtent adpcm_extent(ByteView blocks);

/// False if a block that is played names a filter that does not exist.
bool is_adpcm(ByteView blocks);

/// Decodes the extent.
Audio decode_adpcm(ByteView blocks, int rate_hz);

} // namespace orrery::psx
