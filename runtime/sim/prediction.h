#pragma once

#include "runtime/sim/world.h"

#include <optional>

namespace orrery::sim {

/// Where the craft would go if it coasted, a stride at a time. The path ends at a planet, a prop or the ground.
class Prediction {
public:
    static constexpr std::int32_t stride_ticks = 6;

    explicit Prediction(const World& world);
    Prediction(const Prediction&) = delete;

    /// The next point, or nothing once the path has ended.
    std::optional<Point> next();

    /// Whether the path ended in a gentle landing.
    bool is_gentle() const { return is_gentle_; }

private:
    World world_; ///< A copy, whose moving planets are `planets_`.
    std::array<MovingPlanet, pack::most_orbits> planets_{};
    std::uint32_t tick_;
    Point at_;
    Velocity velocity_;
    bool has_ended_ = false;
    bool is_gentle_ = false;
};

} // namespace orrery::sim
