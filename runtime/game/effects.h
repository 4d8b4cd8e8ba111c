#pragma once

#include "runtime/game/draw_list.h"
#include "runtime/sim/world.h"

namespace orrery::game {

struct Spark {
    Point at;
    Point step;
    Length size;
    Rgba colour;
    std::int32_t ticks_left = 0;
    std::int32_t life_ticks = 1;
};

/// Exhaust and explosions. They are only shown, and never reach the simulation.
class Effects {
public:
    static constexpr std::size_t capacity = 192;

    /// Call after each step of the simulation.
    void tick(const sim::World& world);

    /// Some have burnt out: skip those with no ticks left.
    std::span<const Spark> sparks() const { return sparks_; }

private:
    void burst(const sim::World& world, Point at, Rgba colour, std::int32_t count);
    void add(const Spark& spark);

    std::array<Spark, capacity> sparks_{};
    std::size_t oldest_ = 0;
    Random random_;
};

} // namespace orrery::game
