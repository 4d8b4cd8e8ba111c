#pragma once

#include "formats/io/buffer.h"
#include "formats/io/diagnostics.h"

#include <optional>

namespace orrery {

namespace limits {
inline constexpr std::size_t track_minutes = 120; ///< Of one that must be encoded.
} // namespace limits

/// A WAV, FLAC or Ogg file as Ogg Vorbis of one or two channels. One that is that already is copied.
std::optional<Bytes> encode_track(ByteView file, const Reporter& report);

/// The same file as a disc's audio track: 16-bit little-endian stereo at 44,100 Hz.
std::optional<Bytes> decode_disc_track(ByteView file, const Reporter& report);

} // namespace orrery
