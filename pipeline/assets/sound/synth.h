#pragma once

#include "formats/media/audio.h"

namespace orrery {

enum class Timbre {
    Pure,
    Reed,   ///< Odd harmonics, like a soft square wave.
    Brass,  ///< All harmonics, which dull as it fades.
    Bell,   ///< A bright strike that settles to a pure tone.
    Metal,  ///< Partials that are out of tune with each other.
    Rumble, ///< Noise below the pitch.
    Hiss,   ///< Noise around the pitch.
};

/// One tone or noise, which rises and then dies away to nothing. In a loop it is steady, and only `timbre`, `hz`
/// and `gain` count.
struct SynthLayer {
    Timbre timbre = Timbre::Pure;
    float hz = 440;
    float end_hz = 0; ///< What the pitch slides to, or 0 to hold it.
    float start_s = 0;
    float seconds = 0.2F;
    float attack_s = 0.003F;
    float gain = 1; ///< Relative to the other layers.
};

struct SynthPatch {
    std::vector<SynthLayer> layers;
    float loudness = 0.2F; ///< The RMS of the loudest 50 ms, unless the peak would then be near full scale.
    float echo_s = 0;      ///< The gap between two echoes, or 0 for none.
    float loop_s = 0;      ///< 0 for a sound that ends.
};

inline constexpr int synth_rate_hz = 44'100;

/// Makes mono audio, using only arithmetic that every processor rounds alike.
Audio synthesise(const SynthPatch& patch);

} // namespace orrery
