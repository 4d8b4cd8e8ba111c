#include "pipeline/assets/sound/resample.h"

#include "pipeline/assets/sound/rate_changer.h"

#include <algorithm>

namespace orrery {
namespace {

/// A pitch may be off by one part in this many, which is 1.7 cents.
constexpr std::size_t pitch_tolerance_parts = 1'000;

/// The resampler's filter rings for less than this, in frames at the lower of the two rates.
constexpr std::size_t filter_reach_frames = 512;

std::vector<float> stretched_samples(std::span<const float> samples, std::size_t channels,
                                     const ResamplePlan& plan) {
    if (plan.source_span == plan.result_span || samples.empty()) {
        return {samples.begin(), samples.end()};
    }
    return with_rate_changed(samples, channels, plan.source_span, plan.result_span,
                             plan.scaled(samples.size() / channels));
}

/// The first `frames` that are heard when the loop goes round and round.
std::vector<float> unrolled_samples(const Audio& audio, std::size_t frames) {
    const auto channels = static_cast<std::size_t>(audio.channels);
    std::vector<float> samples(frames * channels);
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const bool is_repeat = index >= audio.loop->end_frame * channels;
        samples[index] = is_repeat ? samples[index - audio.loop->frames() * channels] : audio.samples[index];
    }
    return samples;
}

} // namespace

ResamplePlan plan_resampling(const Audio& audio, int rate_hz, std::size_t unit_frames, std::size_t least_units) {
    const auto from_hz = static_cast<std::size_t>(audio.rate_hz);
    const auto to_hz = static_cast<std::size_t>(rate_hz);
    if (!audio.loop) {
        ResamplePlan plan{rate_hz, from_hz, to_hz};
        plan.frames = plan.scaled(audio.frames());
        return plan;
    }
    // Lengths are multiplied by `from_hz`, to keep them whole. Any length past 500 units is near enough.
    const std::size_t unit = unit_frames * from_hz;
    for (std::size_t source_span = audio.loop->frames();; source_span += audio.loop->frames()) {
        const std::size_t ideal = source_span * to_hz;
        const std::size_t units = std::max(least_units, (ideal + unit / 2) / unit);
        const std::size_t miss = std::max(ideal, units * unit) - std::min(ideal, units * unit);
        if (miss * pitch_tolerance_parts <= ideal) {
            ResamplePlan plan{rate_hz, source_span, units * unit_frames};
            const std::size_t first_frame = plan.scaled(audio.loop->first_frame);
            plan.frames = first_frame + plan.result_span;
            plan.loop = Loop{first_frame, plan.frames};
            return plan;
        }
    }
}

Audio resampled_by_plan(const Audio& audio, const ResamplePlan& plan) {
    const auto channels = static_cast<std::size_t>(audio.channels);
    Audio result{.rate_hz = plan.rate_hz, .channels = audio.channels, .loop = plan.loop};
    if (!plan.loop) {
        result.samples = stretched_samples(audio.samples, channels, plan);
        return result;
    }
    const std::size_t reach = filter_reach_frames * (plan.source_span / plan.result_span + 1);
    const std::size_t source_frames = audio.loop->first_frame + plan.source_span + 2 * reach;
    result.samples = stretched_samples(unrolled_samples(audio, source_frames), channels, plan);

    // The loop's start rings with what came before it. A later pass, which does not, takes its place.
    const std::size_t first = plan.loop->first_frame * channels;
    for (std::size_t index = first + plan.scaled(reach) * channels; index-- > first;) {
        result.samples[index] = result.samples[index + plan.loop->frames() * channels];
    }
    result.samples.resize(plan.frames * channels);
    return result;
}

std::vector<float> resampled_tail(const Audio& audio, const ResamplePlan& plan) {
    if (!audio.loop || audio.loop->end_frame == audio.frames()) {
        return {};
    }
    const auto channels = static_cast<std::size_t>(audio.channels);
    const std::vector<float> whole = stretched_samples(audio.samples, channels, plan);
    const std::span<const float> tail = std::span(whole).subspan(plan.scaled(audio.loop->end_frame) * channels);
    return {tail.begin(), tail.end()};
}

} // namespace orrery
