#pragma once

#include "formats/psx/adpcm.h"
#include "formats/psx/disc_sector.h"

#include <iosfwd>

/// XA-ADPCM, which the drive plays by itself. Orrery writes it in stereo, at 37,800 Hz and 4 bits.
namespace orrery::psx {

inline constexpr int xa_rate_hz = 37'800;
inline constexpr int xa_filters = 4;
inline constexpr std::size_t xa_sector_blocks = 144; ///< Left and right by turns.
inline constexpr std::size_t xa_sector_frames = xa_sector_blocks / 2 * adpcm_block_frames;

/// A drive at double speed passes over this many sectors in the time that one takes to play.
inline constexpr std::size_t xa_interleave = 8;
inline constexpr std::uint8_t xa_file_number = 1;

/// Appends a raw sector to a file that holds one track. It takes `xa_sector_blocks` blocks.
void append_xa_sector(Bytes& track, std::span<const AdpcmBlock> blocks, bool is_last);

/// Writes up to `xa_interleave` such tracks as the channels of one file, in sectors of `mode_2_sector_bytes`. A
/// channel is silent once its track has ended.
void interleave_xa(std::span<const Bytes> tracks, std::ostream& file);

} // namespace orrery::psx
