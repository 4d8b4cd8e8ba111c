#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

struct soxr;

/// Resampling that gives the same bits on every processor. Samples are interleaved.
namespace orrery {

/// Every `from_frames` of `samples` become `to_frames`. The result is `result_frames` long.
std::vector<float> with_rate_changed(std::span<const float> samples, std::size_t channels, std::size_t from_frames,
                                     std::size_t to_frames, std::size_t result_frames);

/// Takes samples a piece at a time, and passes them on at another rate.
class RateChanger {
public:
    using Sink = std::function<void(std::span<const float>)>;

    RateChanger(int from_hz, int to_hz, int channels, Sink sink);

    void write(std::span<const float> samples);
    void finish();

private:
    std::size_t resample_some(std::span<const float>& samples);

    unsigned channels_;
    Sink sink_;
    std::unique_ptr<soxr, void (*)(soxr*)> resampler_; ///< Null if the rates are the same.
};

} // namespace orrery
