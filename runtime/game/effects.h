#pragma once

#include "runtime/draw/draw_list.h"
#include "runtime/sim/world.h"

namespace orrery::game {

struct Spark {
    enum class Kind : std::uint8_t { Glow, Trail, Explosion, Ring };

    Point at;
    Point step;
    Length size;
    Rgba colour;
    std::int32_t ticks_left = 0; ///< The spark is hidden while this is more than `life_ticks`.
    std::int32_t life_ticks = 1;
    Kind kind = Kind::Glow;
};

/// Says what has just been gained.
struct Gain {
    enum class Kind : std::uint8_t { Ticks, Credits, System };

    Kind kind = Kind::Ticks;
    std::int32_t value = 0;
    std::int32_t ticks_left = 0;

    static constexpr std::int32_t life_ticks = 100;
};

/// Exhaust and explosions, which are only shown and never affect the simulation.
class Effects {
public:
    static constexpr std::size_t capacity = 192;

    /// Call after each step of the simulation.
    void tick(const sim::World& world);

    std::span<const Spark> sparks() const { return std::span(sparks_).first(spark_count_); }
    /// The newest first.
    std::span<const Gain> gains() const { return gains_; }

    /// How far a blow has knocked the picture.
    Point shake() const { return shake_; }
    /// Counts down from a hit.
    std::int32_t shield_flash_ticks() const { return shield_flash_ticks_; }

private:
    /// A crowded tick still gets each explosion and ring, but no more sparks or glows.
    bool is_crowded() const { return added_this_tick_ >= 48; }

    void react(const sim::World& world, const sim::Event& event);
    void explode(const sim::World& world, Point at, Length radius);
    void burst(const sim::World& world, Point at, Rgba colour, std::int32_t count);
    void ripple(Point at, Length size, Rgba colour);
    void gain(Gain::Kind kind, std::int32_t value);
    void add(const Spark& spark);

    std::array<Spark, capacity> sparks_{};
    std::array<Gain, 4> gains_{};
    std::size_t spark_count_ = 0;
    std::size_t next_replaced_ = 0; ///< The spark to replace once the array is full.
    std::size_t added_this_tick_ = 0;
    Random random_;
    Length shake_size_;
    Point shake_;
    std::int32_t shield_flash_ticks_ = 0;
};

} // namespace orrery::game
