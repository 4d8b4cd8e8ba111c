#pragma once

#include "formats/media/audio.h"

/// What `decode_audio` needs from a sound's container, and libsndfile does not give.
namespace orrery {

ByteView without_id3_tag(ByteView file);

/// Detects a truncated WAV, AIFF or Ogg file, which libsndfile would read without complaint.
bool is_cut_short_audio(ByteView file);

/// `instrument_loop` stands where the container gives none. A loop that does not fit in `frames` is shortened or
/// dropped, with a warning.
std::optional<Loop> read_audio_loop(ByteView file, std::size_t frames, std::optional<Loop> instrument_loop,
                                    const Reporter& report);

} // namespace orrery
