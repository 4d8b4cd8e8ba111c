#pragma once

#include "formats/io/buffer.h"
#include "formats/io/diagnostics.h"

#include <optional>

namespace orrery {

namespace limits {
inline constexpr std::size_t track_minutes = 120; ///< The longest track that is encoded.
} // namespace limits

/// Converts a WAV, FLAC or Ogg file to mono or stereo Ogg Vorbis. A file already in that form is copied.
std::optional<Bytes> encode_track(ByteView file, const Reporter& report);

/// Converts such a file to a disc's audio track: 16-bit little-endian stereo at 44,100 Hz.
std::optional<Bytes> decode_disc_track(ByteView file, const Reporter& report);

/// Converts such a file to XA-ADPCM, in raw sectors of one channel. Without `encodes` the sectors are silent, which
/// is quick, and enough for a check.
std::optional<Bytes> encode_xa_track(ByteView file, bool encodes, const Reporter& report);

} // namespace orrery
