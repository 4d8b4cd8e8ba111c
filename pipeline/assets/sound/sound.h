#pragma once

#include "formats/media/audio.h"
#include "formats/psx/vag.h"

namespace orrery {

/// The mean of the channels.
Audio to_mono(Audio audio);

/// The loop stays seamless and within 0.1% of its pitch, for which a short one may be repeated.
Audio resampled(Audio audio, int rate_hz);

/// The signal-to-noise ratio that stands for no noise at all.
inline constexpr double lossless_snr_db = 120;

struct EncodedSound {
    psx::Vag vag;
    double snr_db = 0; ///< Against the mixed and resampled sound, to 0.01 dB.
};

/// Mixes, resamples and encodes. What follows a loop is left out, since a voice never reaches it.
EncodedSound encode_sound(const Audio& audio, int rate_hz, std::string_view name);

/// The size of the blocks that `encode_sound` would give, found without encoding.
std::size_t encoded_sound_bytes(const Audio& audio, int rate_hz);

} // namespace orrery
