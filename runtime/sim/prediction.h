#pragma once

#include "runtime/sim/world.h"
#include "runtime/things/cargo_data.h"

#include <optional>

namespace orrery::sim {

/// Where the craft would go if it coasted, a stride at a time. The path ends at any scenery.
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
    /// Moves the towed load by a stride, and returns the ship's step as the tether changes it.
    Point swing_load(Point ship_step);

    World world_; ///< A copy, whose moving planets are `planets_`.
    std::array<MovingPlanet, pack::most_orbits> planets_{};
    std::uint32_t tick_;
    Point at_;
    Velocity velocity_;
    const pack::Cargo* cargo_ = nullptr; ///< What the ship tows.
    CargoState load_;
    bool has_ended_ = false;
    bool is_gentle_ = false;
};

} // namespace orrery::sim
