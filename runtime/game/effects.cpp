#include "runtime/game/effects.h"

#include "formats/base/palette.h"
#include "formats/pack/builtin_sprites.h"
#include "runtime/game/presentation.h"
#include "runtime/things/things.h"

namespace orrery::game {

void Effects::tick(const sim::World& world) {
    added_this_tick_ = 0;
    std::size_t kept = 0;
    for (Spark& spark : std::span(sparks_).first(spark_count_)) {
        spark.at += spark.step;
        if (--spark.ticks_left > 0) {
            sparks_[kept++] = spark;
        }
    }
    spark_count_ = kept;
    for (Gain& shown : gains_) {
        shown.ticks_left = std::max(shown.ticks_left - 1, 0);
    }
    shield_flash_ticks_ = std::max(shield_flash_ticks_ - 1, 0);
    for (const sim::Event& event : world.events()) {
        react(world, event);
    }
    shake_size_ = std::max(shake_size_ - Length::ratio(1, 2), Length{});
    shake_ = {shake_size_ * random_.next_signed(), shake_size_ * random_.next_signed(), {}};

    const sim::Craft& ship = world.craft();
    if (presentation_of(world.level).is_flat && world.state->outcome == sim::Outcome::Playing &&
        ship.throttle.raw > 0) {
        const Length radius = world.rules().ship.radius;
        const Direction astern = -direction_of(ship.heading + Angle::degrees(12) * random_.next_signed());
        add({.at = ship.at + scaled(astern, radius * 2),
             .step = sim::step_of(ship.velocity) + scaled(astern, radius / 5),
             .size = radius,
             .colour = colours::fire.with_alpha(110),
             .ticks_left = 24,
             .life_ticks = 24,
             .kind = Spark::Kind::Trail});
    }
}

void Effects::react(const sim::World& world, const sim::Event& event) {
    const Presentation& presentation = presentation_of(world.level);
    const sim::Effect& effect = things::effect_of(event.kind);
    burst(world, event.at, effect.colour, effect.sparks);
    if (effect.ripple_px > 0) {
        ripple(event.at, Length::whole(effect.ripple_px * presentation.units_per_px), effect.colour);
    }
    if (effect.shake_px > 0) {
        shake_size_ = Length::whole(effect.shake_px);
    }

    using enum sim::Event::Kind;
    switch (event.kind) {
    case CraftHit:
        shield_flash_ticks_ = 20;
        break;
    case CraftLost:
        explode(world, event.at, world.rules().ship.radius * presentation.wreck_radii);
        break;
    case EnemyDestroyed:
        explode(world, event.at, world.kind_of(event.value).radius);
        gain(Gain::Kind::Ticks,
             world.level.enemies[event.value].is_counted() ? world.rules().rewards.ticks_for_enemy : 0);
        break;
    case Blast:
        explode(world, event.at, Length::whole(static_cast<std::int32_t>(std::min(event.value, 160U))));
        break;
    case BeaconLit:
        gain(Gain::Kind::Ticks, world.rules().rewards.ticks_for_beacon);
        break;
    case CreditsPickedUp:
        gain(Gain::Kind::Credits, static_cast<std::int32_t>(event.value));
        break;
    case SystemPickedUp:
        gain(Gain::Kind::System, static_cast<std::int32_t>(event.value));
        break;
    default:
        break;
    }
}

void Effects::explode(const sim::World& world, Point at, Length radius) {
    constexpr auto life = static_cast<std::int32_t>(builtin::explosion_ms * sim::ticks_per_second / 1'000);
    burst(world, at, colours::fire, 28);
    // A large object explodes in many pieces, one after another.
    const Length largest = Length::whole(30 * presentation_of(world.level).units_per_px);
    const std::int32_t pieces = radius > largest ? 12 : 1;
    // A tick in which many objects explode is already busy, so their explosions are spread over the next few.
    const auto wait_ticks = static_cast<std::int32_t>(is_crowded() ? 1 + added_this_tick_ % 8 : 0);
    for (std::int32_t piece = 0; piece < pieces; ++piece) {
        const Point offset =
            piece > 0 ? Point{radius * random_.next_signed(), radius * random_.next_signed(), {}} : Point{};
        add({.at = at + offset,
             .size = std::min(radius, largest) * 7,
             .colour = Rgba::hex(0xFFFFFF),
             .ticks_left = life + 4 * piece + wait_ticks,
             .life_ticks = life,
             .kind = Spark::Kind::Explosion});
    }
    if (!is_crowded()) {
        add({.at = at,
             .size = radius * 12,
             .colour = colours::fire,
             .ticks_left = life / 2,
             .life_ticks = life / 2});
    }
}

void Effects::ripple(Point at, Length size, Rgba colour) {
    add({.at = at, .size = size, .colour = colour, .ticks_left = 36, .life_ticks = 36, .kind = Spark::Kind::Ring});
}

/// Time or credits that come in one tick are shown as their sum.
void Effects::gain(Gain::Kind kind, std::int32_t value) {
    if (Gain& newest = gains_.front();
        kind != Gain::Kind::System && newest.kind == kind && newest.ticks_left == Gain::life_ticks) {
        newest.value = saturate(std::int64_t{newest.value} + value);
    } else if (value > 0 || kind == Gain::Kind::System) {
        std::shift_right(gains_.begin(), gains_.end(), 1);
        gains_.front() = {kind, value, Gain::life_ticks};
    }
}

void Effects::burst(const sim::World& world, Point at, Rgba colour, std::int32_t count) {
    const bool is_flat = presentation_of(world.level).is_flat;
    for (std::int32_t index = 0; index < count && !is_crowded(); ++index) {
        const Angle heading{static_cast<std::int32_t>(random_.next())};
        const Angle climb = is_flat ? Angle{} : Angle::degrees(80) * random_.next_signed();
        const Length speed = Length::ratio(count + 24, is_flat ? 32 : 96) * abs(random_.next_signed());
        const std::int32_t life = 16 + count / 2 + static_cast<std::int32_t>(random_.next() % 12);
        add({.at = at,
             .step = scaled(direction_of(heading, climb), speed),
             .size = Length::whole(10 + count / 2),
             .colour = colour,
             .ticks_left = life,
             .life_ticks = life});
    }
}

void Effects::add(const Spark& spark) {
    ++added_this_tick_;
    if (spark_count_ < sparks_.size()) {
        sparks_[spark_count_++] = spark;
    } else {
        sparks_[next_replaced_++ % sparks_.size()] = spark;
    }
}

} // namespace orrery::game
