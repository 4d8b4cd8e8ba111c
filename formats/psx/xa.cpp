// psx-spx, "CDROM XA Subheader, File, Channel, Interleave" and "CDROM XA Audio ADPCM Compression".
#include "formats/psx/xa.h"

#include <algorithm>
#include <ostream>

namespace orrery::psx {
namespace {

constexpr std::size_t xa_portion_blocks = 8;
constexpr std::size_t xa_sound_bytes = 0x900;

Subheader xa_subheader(std::size_t channel, bool is_last) {
    constexpr std::uint8_t real_time_audio = 0x64;
    constexpr std::uint8_t end_of_file = 0x81;
    constexpr std::uint8_t stereo = 1;
    return {xa_file_number, static_cast<std::uint8_t>(channel),
            static_cast<std::uint8_t>(real_time_audio | (is_last ? end_of_file : 0)), stereo};
}

/// Each four settings come twice, and then the eight blocks' nibbles, frame by frame.
void append_xa_portion(Bytes& data, std::span<const AdpcmBlock> blocks) {
    for (const std::size_t first : {0U, 0U, 4U, 4U}) {
        for (const AdpcmBlock& block : blocks.subspan(first, 4)) {
            data.push_back(static_cast<std::uint8_t>(block.filter << 4 | block.shift));
        }
    }
    for (std::size_t frame = 0; frame < adpcm_block_frames; ++frame) {
        for (std::size_t left = 0; left < xa_portion_blocks; left += 2) {
            data.push_back(static_cast<std::uint8_t>((blocks[left].nibbles[frame] & 0xF) |
                                                     (blocks[left + 1].nibbles[frame] & 0xF) << 4));
        }
    }
}

} // namespace

void append_xa_sector(Bytes& track, std::span<const AdpcmBlock> blocks, bool is_last) {
    Bytes data;
    for (std::size_t first = 0; first < xa_sector_blocks; first += xa_portion_blocks) {
        append_xa_portion(data, blocks.subspan(first, xa_portion_blocks));
    }
    append(track, form_2_sector(track.size() / sector_bytes, xa_subheader(0, is_last), data));
}

void interleave_xa(std::span<const Bytes> tracks, std::ostream& file) {
    const std::size_t sectors = std::ranges::max(tracks, {}, &Bytes::size).size() / sector_bytes * xa_interleave;
    for (std::size_t number = 0; number < sectors; ++number) {
        const std::size_t channel = number % xa_interleave;
        const std::size_t offset = number / xa_interleave * sector_bytes;
        const bool has_sound = channel < tracks.size() && offset < tracks[channel].size();
        const ByteView data =
            has_sound ? ByteView(tracks[channel]).subspan(offset + sector_data_at, xa_sound_bytes) : ByteView();
        const RawSector sector = form_2_sector(number, xa_subheader(channel, number + 1 == sectors), data);
        file << as_text(ByteView(sector).last(mode_2_sector_bytes));
    }
}

} // namespace orrery::psx
