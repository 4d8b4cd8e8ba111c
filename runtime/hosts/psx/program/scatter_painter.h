#pragma once

#include "runtime/game/daylight.h"
#include "runtime/hosts/psx/program/eye.h"
#include "runtime/things/scatter.h"

namespace orrery::console {

/// Draws the plants that are nearest ahead. The range follows the time that frames have to spare, and the plants at
/// its end are shrunk, so that they grow into sight.
class ScatterPainter {
public:
    /// A plant that is near enough to be drawn as its model.
    struct NearModel {
        std::uint32_t key = 0;
        Point foot;
        Length size;
        Angle heading;
    };

    explicit ScatterPainter(const pack::LevelView& level);

    /// Returns the plants that are left for the caller to draw. They last until the next call. `scanlines` is
    /// the time that the frame has left.
    std::span<const NearModel> paint(const Eye& eye, const game::Camera& camera, std::int32_t scanlines);

    /// By the last call.
    std::int32_t scanlines_taken() const { return scanlines_taken_; }

private:
    class Frame;

    std::span<const things::scatter::Stand> stands_;
    std::span<const things::scatter::StandLook> looks_;
    std::span<const std::uint32_t> bits_;
    const pack::LevelView& level_;
    game::Daylight light_;
    std::int32_t range_m_ = 300;
    std::int32_t scanlines_taken_ = 0;
    std::array<NearModel, 8> near_models_{};
};

} // namespace orrery::console
