#pragma once

#include "formats/media/audio.h"

/// What `decode_audio` needs from a sound's container, and libsndfile does not give.
namespace orrery {

ByteView without_id3_tag(ByteView file);

/// Whether it starts as WAV, FLAC or Ogg does.
bool is_audio_container(ByteView file);

/// Of WAV and Ogg, for which libsndfile reads what is there and says nothing.
bool is_cut_short_audio(ByteView file);

/// A loop that does not fit in `frames` is shortened or dropped, with a warning.
std::optional<Loop> read_audio_loop(ByteView file, std::size_t frames, const Reporter& report);

} // namespace orrery
