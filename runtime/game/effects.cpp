#include "runtime/game/effects.h"

#include "runtime/game/palette.h"

namespace orrery::game {

void Effects::tick(const sim::World& world) {
    for (Spark& spark : sparks_) {
        if (spark.ticks_left > 0) {
            --spark.ticks_left;
            spark.at += spark.step;
        }
    }
    for (const sim::Event& event : world.events()) {
        switch (event.kind) {
        case sim::Event::Kind::Impact:
            burst(world, event.at, colours::fire, 5);
            break;
        case sim::Event::Kind::CraftHit:
            burst(world, event.at, colours::shields, 12);
            break;
        case sim::Event::Kind::CraftLost:
        case sim::Event::Kind::EnemyDestroyed:
            burst(world, event.at, colours::fire, 48);
            break;
        case sim::Event::Kind::BeaconLit:
            burst(world, event.at, colours::beacon, 20);
            break;
        default:
            break;
        }
    }
    const sim::Craft& ship = world.craft();
    if (world.level.is_orbit() && world.state->outcome == sim::Outcome::Playing && ship.throttle.raw > 0) {
        const Length radius = world.rules().ship.radius;
        const Direction astern = -direction_of(ship.heading + Angle::degrees(12) * random_.next_signed());
        add({ship.at + scaled(astern, radius * 2), sim::step_of(ship.velocity) + scaled(astern, radius / 5), radius,
             colours::fire.with_alpha(110), 24, 24});
    }
}

void Effects::burst(const sim::World& world, Point at, Rgba colour, std::int32_t count) {
    const bool is_flat = world.level.is_orbit();
    for (std::int32_t index = 0; index < count; ++index) {
        const Angle heading{static_cast<std::int32_t>(random_.next())};
        const Angle climb = is_flat ? Angle{} : Angle::degrees(80) * random_.next_signed();
        const Length speed = Length::ratio(count + 24, is_flat ? 32 : 96) * abs(random_.next_signed());
        const std::int32_t life = 16 + count / 2 + static_cast<std::int32_t>(random_.next() % 12);
        add({at, scaled(direction_of(heading, climb), speed), Length::whole(10 + count / 2), colour, life, life});
    }
}

void Effects::add(const Spark& spark) {
    sparks_[oldest_] = spark;
    oldest_ = (oldest_ + 1) % sparks_.size();
}

} // namespace orrery::game
