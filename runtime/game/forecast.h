#pragma once

#include "runtime/sim/prediction.h"

namespace orrery::game {

inline constexpr std::int32_t longest_prediction_s = 10;

/// The path that the ship's predictor shows. A slow machine works it out over several frames.
class Forecast {
public:
    static constexpr std::size_t most_points =
        longest_prediction_s * sim::ticks_per_second / sim::Prediction::stride_ticks;
    static constexpr std::size_t most_shapes = most_points + 1; ///< A ring marks the end.

    enum class End : std::uint8_t { Open, Landing, Hit };

    struct Path {
        std::array<Point, most_points> points; ///< A stride apart.
        std::size_t count = 0;
        std::size_t wanted = 0; ///< The count if the path had met nothing.
        std::uint32_t first_tick = 0;
        End end = End::Open;
    };

    /// Works out one more point. Returns false if that finished a path; the next call begins another.
    bool advance(const sim::World& world);

    /// The latest finished path.
    const Path& path() const { return paths_[finished_]; }

private:
    std::optional<sim::Prediction> prediction_;
    std::array<Path, 2> paths_{};
    std::size_t finished_ = 0;
};

} // namespace orrery::game
