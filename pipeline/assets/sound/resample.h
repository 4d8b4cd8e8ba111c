#pragma once

#include "formats/media/audio.h"

namespace orrery {

/// How a sound is laid out at a new rate, when its loop must be a whole number of units long.
struct ResamplePlan {
    int rate_hz = 0;
    std::size_t source_span = 1; ///< This many frames of the source...
    std::size_t result_span = 1; ///< ...become this many.
    std::size_t frames = 0;      ///< Up to the loop's end, if there is a loop.
    std::optional<Loop> loop;

    /// Rounds up.
    std::size_t scaled(std::size_t source_frames) const {
        return (source_frames * result_span + source_span - 1) / source_span;
    }
};

/// Repeats the loop as few times as will keep the pitch within 0.1%, and stretches the whole sound to fit.
ResamplePlan plan_resampling(const Audio& audio, int rate_hz, std::size_t unit_frames, std::size_t least_units);

/// Leaves out what follows the loop.
Audio resampled_by_plan(const Audio& audio, const ResamplePlan& plan);

/// What `resampled_by_plan` leaves out.
std::vector<float> resampled_tail(const Audio& audio, const ResamplePlan& plan);

} // namespace orrery
