#include "runtime/sim/prediction.h"

#include "runtime/sim/forces.h"
#include "runtime/sim/obstacles.h"
#include "runtime/sim/orbits.h"
#include "runtime/sim/physics.h"
#include "runtime/sim/tether.h"

#include <algorithm>

namespace orrery::sim {
namespace {

/// Adds a stride's gain to `velocity`, and returns the stride's move. This is the leapfrog method: the pull is
/// sampled once, in the middle of the stride, and stands for the whole stride.
Point coast(const World& world, Point at, Velocity& velocity) {
    constexpr std::int32_t ticks = Prediction::stride_ticks;
    // Each tick samples the pull where the tick starts, so a stride's mean sample is half a tick before its middle.
    const Forces forces = forces_at(world, at + step_of(velocity) * Scalar::ratio(ticks - 1, 2));
    Velocity gained = Velocity::from(forces.pull) * Scalar::ratio(ticks, ticks_per_second);
    if (forces.drag_per_tick.raw != 0) {
        Velocity slowed = velocity;
        for (std::int32_t tick = 0; tick < ticks; ++tick) {
            slowed += forces.gain(slowed);
        }
        gained = slowed - velocity;
    }
    const Point step = step_of(velocity * ticks + gained * Scalar::ratio(ticks + 1, 2));
    velocity += gained;
    return step;
}

} // namespace

Prediction::Prediction(const World& world)
    : world_(world), tick_(world.state->tick), at_(world.craft().at), velocity_(world.craft().velocity) {
    std::ranges::copy(world.moving_planets, planets_.begin());
    world_.moving_planets = std::span(planets_).first(world.moving_planets.size());
    if (const std::span<const pack::Cargo> cargoes =
            world.level.bodies.empty() ? std::span<const pack::Cargo>() : world.level[pack::level_section::cargoes];
        !cargoes.empty() && world.state_of(pack::level_section::towing).cargo != pack::none) {
        const std::uint32_t towed = world.state_of(pack::level_section::towing).cargo;
        cargo_ = &cargoes[towed];
        load_ = world.state_of(pack::level_section::cargoes)[towed];
    }
}

Point Prediction::swing_load(Point ship_step) {
    const Point load_step = coast(world_, load_.at, load_.velocity);
    const Velocity ship_mean = velocity_of(ship_step) / stride_ticks;
    const Velocity load_mean = velocity_of(load_step) / stride_ticks;
    Velocity ship_pulled = ship_mean;
    Velocity load_pulled = load_mean;
    pull_taut({at_, ship_pulled}, {load_.at, load_pulled, cargo_->mass}, cargo_->tether, stride_ticks);
    velocity_ += ship_pulled - ship_mean;
    load_.velocity += load_pulled - load_mean;
    load_.at += step_of(load_pulled) * stride_ticks;
    return step_of(ship_pulled) * stride_ticks;
}

std::optional<Point> Prediction::next() {
    constexpr std::int32_t half_ticks = stride_ticks / 2;
    if (has_ended_) {
        return std::nullopt;
    }
    tick_ += stride_ticks;
    world_.ticks_ahead += stride_ticks;
    const std::array<MovingPlanet, pack::most_orbits> before = planets_;
    place_planets(world_.level, tick_ - half_ticks + 1, world_.moving_planets);
    const Point step = coast(world_, at_, velocity_);
    const Sweep sweep(at_, cargo_ != nullptr ? swing_load(step) : step);
    planets_ = before;
    place_planets(world_.level, tick_, world_.moving_planets);
    at_ += sweep.step();

    const std::optional<Contact> contact = first_scenery(world_, sweep, world_.rules().ship.radius);
    if (contact && contact->response == Contact::Response::Pass) {
        pass_through(*contact, at_, velocity_);
        load_ = {at_, velocity_};
    } else if (contact) {
        has_ended_ = true;
        const bool hurts = contact->response == Contact::Response::Slide &&
                           world_.level.bodies[contact->index].material.damage.raw > 0;
        is_gentle_ =
            world_.physics->can_land && !hurts &&
            within(velocity_ - contact->surface_velocity / stride_ticks, world_.rules().ship.landing_speed);
        at_ = contact->point;
    }
    return at_;
}

} // namespace orrery::sim
