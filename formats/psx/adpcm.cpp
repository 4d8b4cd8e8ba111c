#include "formats/psx/adpcm.h"

#include <algorithm>

namespace orrery::psx {
namespace {

AdpcmBlock read_adpcm_block(ByteView bytes) {
    constexpr int stand_in_shift = 9; // What the hardware makes of 13 to 15.
    const int shift = bytes[0] & 0xF;
    AdpcmBlock block{bytes[0] >> 4, shift > adpcm_finest_shift ? stand_in_shift : shift, bytes[1]};
    for (std::size_t frame = 0; frame < adpcm_block_frames; ++frame) {
        const int bits = bytes[2 + frame / 2] >> (frame % 2 * 4) & 0xF;
        block.nibbles[frame] = static_cast<std::int8_t>(bits < 8 ? bits : bits - 16);
    }
    return block;
}

/// The block on which a finished voice idles has the flags of a loop of one block, and is filled with 0 or 0x77.
bool is_adpcm_terminator(ByteView block) {
    const ByteView data = block.subspan(2);
    return (block[1] & adpcm_flag::all) == adpcm_flag::all && (data[0] == 0 || data[0] == 0x77) &&
           std::ranges::count(data, data[0]) == std::ssize(data);
}

} // namespace

void append_adpcm_block(Bytes& blocks, const AdpcmBlock& block) {
    blocks.push_back(static_cast<std::uint8_t>(block.filter << 4 | block.shift));
    blocks.push_back(static_cast<std::uint8_t>(block.flags));
    for (std::size_t frame = 0; frame < adpcm_block_frames; frame += 2) {
        blocks.push_back(
            static_cast<std::uint8_t>((block.nibbles[frame] & 0xF) | (block.nibbles[frame + 1] & 0xF) << 4));
    }
}

AdpcmExtent adpcm_extent(ByteView blocks) {
    AdpcmExtent extent;
    std::size_t loop_first_frame = 0;
    for (std::size_t offset = 0; fits(blocks, offset, adpcm_block_bytes); offset += adpcm_block_bytes) {
        if (is_adpcm_terminator(blocks.subspan(offset, adpcm_block_bytes))) {
            break;
        }
        const int flags = blocks[offset + 1];
        if ((flags & adpcm_flag::loop_start) != 0) {
            loop_first_frame = extent.frames;
        }
        extent.frames += adpcm_block_frames;
        if ((flags & adpcm_flag::end) != 0) {
            if ((flags & adpcm_flag::repeat) != 0) {
                extent.loop = Loop{loop_first_frame, extent.frames};
            }
            break;
        }
    }
    return extent;
}

bool is_adpcm(ByteView blocks) {
    const std::size_t count = adpcm_extent(blocks).frames / adpcm_block_frames;
    for (std::size_t block = 0; block < count; ++block) {
        if (blocks[block * adpcm_block_bytes] >> 4 >= adpcm_filters) {
            return false;
        }
    }
    return true;
}

Audio decode_adpcm(ByteView blocks, int rate_hz) {
    const AdpcmExtent extent = adpcm_extent(blocks);
    Audio audio{.rate_hz = rate_hz, .loop = extent.loop};
    audio.samples.reserve(extent.frames);
    AdpcmHistory history;
    for (std::size_t offset = 0; audio.samples.size() < extent.frames; offset += adpcm_block_bytes) {
        const AdpcmBlock block = read_adpcm_block(blocks.subspan(offset));
        const int filter = std::min(block.filter, adpcm_filters - 1);
        for (const std::int8_t nibble : block.nibbles) {
            const int sample = (nibble * 4'096 >> block.shift) + history.prediction(filter);
            history = history.then(std::clamp(sample, INT16_MIN, INT16_MAX));
            audio.samples.push_back(static_cast<float>(history.last) / pcm16_full_scale);
        }
    }
    return audio;
}

} // namespace orrery::psx
