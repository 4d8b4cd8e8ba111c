#include "runtime/sim/prediction.h"

#include "runtime/sim/obstacles.h"
#include "runtime/sim/orbits.h"
#include "runtime/sim/physics.h"

namespace orrery::sim {

Prediction::Prediction(const World& world)
    : world_(world), tick_(world.state->tick), at_(world.craft().at), velocity_(world.craft().velocity) {
    std::ranges::copy(world.moving_planets, planets_.begin());
    world_.moving_planets = std::span(planets_).first(world.moving_planets.size());
}

/// The leapfrog method: gravity is sampled once, in the middle of the stride, and stands for the whole stride.
std::optional<Point> Prediction::next() {
    constexpr std::int32_t half_ticks = stride_ticks / 2;
    if (has_ended_) {
        return std::nullopt;
    }
    tick_ += stride_ticks;
    const std::array<MovingPlanet, pack::most_orbits> before = planets_;
    place_planets(world_.level, tick_ - half_ticks + 1, world_.moving_planets);
    // Each tick samples gravity where the tick starts, so a stride's mean sample is half a tick before its middle.
    const Point middle = at_ + step_of(velocity_) * Scalar::ratio(stride_ticks - 1, 2);
    const Velocity gained = Velocity::from(total_gravity_at(world_.level, world_.moving_planets, middle)) *
                            Scalar::ratio(stride_ticks, ticks_per_second);
    planets_ = before;
    place_planets(world_.level, tick_, world_.moving_planets);

    const Sweep sweep(at_, step_of(velocity_ * stride_ticks + gained * Scalar::ratio(stride_ticks + 1, 2)));
    velocity_ += gained;
    at_ += sweep.step();
    const std::optional<Contact> contact = first_scenery(world_, sweep, world_.rules().ship.radius);
    if (contact && contact->response == Contact::Response::Pass) {
        pass_through(*contact, at_, velocity_);
    } else if (contact) {
        has_ended_ = true;
        is_gentle_ = world_.physics->can_land && within(velocity_ - contact->surface_velocity / stride_ticks,
                                                        world_.rules().ship.landing_speed);
        at_ = contact->point;
    }
    return at_;
}

} // namespace orrery::sim
