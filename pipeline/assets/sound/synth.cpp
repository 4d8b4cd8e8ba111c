#include "pipeline/assets/sound/synth.h"

#include "formats/base/random.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace orrery {
namespace {

constexpr float frame_s = 1.0F / synth_rate_hz;

/// A phase is a share of a turn in 32 bits, so it wraps by itself.
constexpr float phase_per_turn = 4'294'967'296.0F;

std::size_t synth_frames(float seconds) {
    return static_cast<std::size_t>(std::lround(seconds * synth_rate_hz));
}

std::uint32_t phase_of(float turns) {
    return static_cast<std::uint32_t>(static_cast<std::int64_t>(turns * phase_per_turn));
}

/// Approximates a sine to within 0.1%, with two parabolas.
float wave_at(std::uint32_t phase) {
    const float half_turns = static_cast<float>(static_cast<std::int32_t>(phase)) * (2 / phase_per_turn);
    const float rough = 4 * half_turns * (1 - std::abs(half_turns));
    return rough * (0.775F + 0.225F * std::abs(rough));
}

/// One sine bends the phase of another, at `ratio` times its pitch.
struct Modulation {
    float ratio = 1;
    float steady_turns = 0;
    float fading_turns = 0; ///< More depth, which follows the loudness.
};

Modulation modulation_of(Timbre timbre) {
    switch (timbre) {
    case Timbre::Reed:
        return {2, 0.1F, 0.08F};
    case Timbre::Brass:
        return {1, 0.12F, 0.22F};
    case Timbre::Bell:
        return {3, 0, 0.13F};
    case Timbre::Metal:
        return {1.41F, 0.08F, 0.22F};
    default:
        return {};
    }
}

class ToneSource {
public:
    explicit ToneSource(Timbre timbre) : modulation_(modulation_of(timbre)) {}

    float next(float hz, float level) {
        const float depth_turns = modulation_.steady_turns + modulation_.fading_turns * level;
        const float sample = wave_at(carrier_ + phase_of(depth_turns * wave_at(modulator_)));
        carrier_ += phase_of(hz * frame_s);
        modulator_ += phase_of(hz * frame_s * modulation_.ratio);
        return sample;
    }

private:
    Modulation modulation_;
    std::uint32_t carrier_ = 0;
    std::uint32_t modulator_ = 0;
};

/// White noise through a state-variable filter, which is stable up to about 7 kHz.
class NoiseSource {
public:
    NoiseSource(Timbre timbre, std::uint32_t seed) : is_rumble_(timbre == Timbre::Rumble), random_{seed} {}

    void reseed(std::uint32_t seed) { random_.state = seed; }

    float next(float hz, float /*level*/) {
        const float tuning = 2 * std::numbers::pi_v<float> * frame_s * hz;
        const float white = static_cast<float>(random_.next_signed().raw) / Scalar::one;
        low_ += tuning * band_;
        band_ += tuning * (white - low_ - (is_rumble_ ? 1.2F : 0.6F) * band_);
        // A narrower band holds less of the noise's power.
        return (is_rumble_ ? low_ : band_) / std::sqrt(tuning);
    }

private:
    bool is_rumble_;
    Random random_;
    float low_ = 0;
    float band_ = 0;
};

bool is_noise(Timbre timbre) {
    return timbre == Timbre::Rumble || timbre == Timbre::Hiss;
}

template <typename Source>
void add_fading_layer(std::span<float> samples, const SynthLayer& layer, Source source) {
    const std::span<float> part = samples.subspan(synth_frames(layer.start_s), synth_frames(layer.seconds));
    const float end_hz = layer.end_hz > 0 ? layer.end_hz : layer.hz;
    const float attacks_per_frame = frame_s / layer.attack_s;
    const float share_per_frame = 1 / static_cast<float>(part.size());
    float frame = 0;
    for (float& sample : part) {
        const float risen = std::min(1.0F, frame * attacks_per_frame);
        const float left = 1 - frame * share_per_frame;
        const float level = risen * (2 - risen) * left * left * left;
        sample += layer.gain * level * source.next(end_hz + (layer.hz - end_hz) * left * left, level);
        ++frame;
    }
}

void add_looping_layer(std::span<float> samples, const SynthLayer& layer, std::uint32_t seed) {
    if (is_noise(layer.timbre)) {
        // A first pass leaves the filter as the loop's end does, so the seam is like any other place.
        NoiseSource noise(layer.timbre, seed);
        for (const float gain : {0.0F, layer.gain}) {
            noise.reseed(seed);
            for (float& sample : samples) {
                sample += gain * noise.next(layer.hz, 1);
            }
        }
        return;
    }
    const float loop_s = static_cast<float>(samples.size()) * frame_s;
    const float whole_cycles_hz = std::round(layer.hz * loop_s) / loop_s;
    ToneSource tone(layer.timbre);
    for (float& sample : samples) {
        sample += layer.gain * tone.next(whole_cycles_hz, 1);
    }
}

void add_echoes(std::vector<float>& samples, std::size_t gap_frames) {
    samples.resize(samples.size() + 2 * gap_frames);
    for (std::size_t frame = samples.size(); frame-- > gap_frames;) {
        samples[frame] += 0.3F * samples[frame - gap_frames];
        samples[frame] += frame >= 2 * gap_frames ? 0.1F * samples[frame - 2 * gap_frames] : 0;
    }
}

void set_loudness(std::span<float> samples, float loudness) {
    constexpr float highest_peak = 0.85F;
    const std::size_t window_frames = synth_frames(0.05F);
    float peak = 0;
    float most_energy = 0;
    for (std::size_t first = 0; first < samples.size(); first += window_frames) {
        float energy = 0;
        for (const float sample : samples.subspan(first, std::min(window_frames, samples.size() - first))) {
            energy += sample * sample;
            peak = std::max(peak, std::abs(sample));
        }
        most_energy = std::max(most_energy, energy);
    }
    const float gain =
        std::min(loudness / std::sqrt(most_energy / static_cast<float>(window_frames)), highest_peak / peak);
    for (float& sample : samples) {
        sample *= gain;
    }
}

/// What is too quiet to hear would still take the console's sound RAM.
void trim_quiet_end(std::vector<float>& samples) {
    constexpr float quietest = 0.001F;
    while (!samples.empty() && std::abs(samples.back()) < quietest) {
        samples.pop_back();
    }
}

} // namespace

Audio synthesise(const SynthPatch& patch) {
    Audio audio{.rate_hz = synth_rate_hz};
    std::vector<float>& samples = audio.samples;
    std::uint32_t seed = 0;
    if (patch.loop_s > 0) {
        samples.resize(synth_frames(patch.loop_s));
        for (const SynthLayer& layer : patch.layers) {
            add_looping_layer(samples, layer, ++seed);
        }
        set_loudness(samples, patch.loudness);
        audio.loop = Loop{0, samples.size()};
        return audio;
    }
    for (const SynthLayer& layer : patch.layers) {
        samples.resize(std::max(samples.size(), synth_frames(layer.start_s) + synth_frames(layer.seconds)));
        if (is_noise(layer.timbre)) {
            add_fading_layer(samples, layer, NoiseSource(layer.timbre, ++seed));
        } else {
            add_fading_layer(samples, layer, ToneSource(layer.timbre));
        }
    }
    if (patch.echo_s > 0) {
        add_echoes(samples, synth_frames(patch.echo_s));
    }
    set_loudness(samples, patch.loudness);
    trim_quiet_end(samples);
    return audio;
}

} // namespace orrery
