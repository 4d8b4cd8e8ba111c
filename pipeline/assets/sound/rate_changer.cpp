#include "pipeline/assets/sound/rate_changer.h"

#include <soxr.h>

#include <array>
#include <stdexcept>
#include <string>

namespace orrery {
namespace {

struct SoxrSettings {
    /// Up to 20 bits, soxr uses its 32-bit engine, which is the same SSE code on every x86-64 processor.
    soxr_quality_spec_t quality = soxr_quality_spec(SOXR_20_BITQ, 0);
    soxr_runtime_spec_t one_thread = soxr_runtime_spec(1);
};

void throw_on_soxr_fault(soxr_error_t fault) {
    if (fault != nullptr) {
        throw std::runtime_error(std::string("resampling failed: ") + fault);
    }
}

} // namespace

std::vector<float> with_rate_changed(std::span<const float> samples, std::size_t channels, std::size_t from_frames,
                                     std::size_t to_frames, std::size_t result_frames) {
    const SoxrSettings settings;
    std::vector<float> result(result_frames * channels);
    throw_on_soxr_fault(soxr_oneshot(static_cast<double>(from_frames), static_cast<double>(to_frames),
                                     static_cast<unsigned>(channels), samples.data(), samples.size() / channels,
                                     nullptr, result.data(), result_frames, nullptr, nullptr, &settings.quality,
                                     &settings.one_thread));
    return result;
}

RateChanger::RateChanger(int from_hz, int to_hz, int channels, Sink sink)
    : channels_(static_cast<unsigned>(channels)), sink_(std::move(sink)), resampler_(nullptr, soxr_delete) {
    if (from_hz == to_hz) {
        return;
    }
    const SoxrSettings settings;
    soxr_error_t fault = nullptr;
    resampler_.reset(
        soxr_create(from_hz, to_hz, channels_, &fault, nullptr, &settings.quality, &settings.one_thread));
    throw_on_soxr_fault(fault);
}

void RateChanger::write(std::span<const float> samples) {
    if (!resampler_) {
        sink_(samples);
        return;
    }
    while (!samples.empty()) {
        resample_some(samples);
    }
}

void RateChanger::finish() {
    std::span<const float> no_more;
    while (resampler_ && resample_some(no_more) > 0) {
    }
}

/// Takes from the front of `samples`, and gives how many frames it wrote. A null span drains the resampler.
std::size_t RateChanger::resample_some(std::span<const float>& samples) {
    std::array<float, 8'192> result{};
    std::size_t frames_taken = 0;
    std::size_t frames_made = 0;
    throw_on_soxr_fault(soxr_process(resampler_.get(), samples.data(), samples.size() / channels_, &frames_taken,
                                     result.data(), result.size() / channels_, &frames_made));
    samples = samples.subspan(frames_taken * channels_);
    sink_(std::span(result).first(frames_made * channels_));
    return frames_made;
}

} // namespace orrery
