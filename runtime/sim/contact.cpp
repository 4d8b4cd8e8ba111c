#include "runtime/sim/contact.h"

namespace orrery::sim {

void Probe::meet(const Ball& ball) {
    const Point step = time_left == whole_tick ? ball.step : ball.step * time_left;
    const Sweep seen(sweep.from() + step, sweep.step() - step);
    const std::optional<Length> distance = seen.distance_to(ball.centre, ball.radius + radius);
    const Unit share = distance && is_timed ? Unit::ratio(distance->raw, length(seen.step()).raw) : Unit{};
    if (distance && (is_timed ? is_soonest(share) : is_nearest(*distance))) {
        const Point point = seen.after(*distance);
        const Direction normal = direction_of(point - ball.centre);
        nearest = {.with = ball.section,
                   .index = ball.index,
                   .distance = *distance,
                   .point = point,
                   .normal = normal,
                   .rest = ball.centre + scaled(normal, ball.radius + radius),
                   .surface_velocity = velocity_of(ball.step),
                   .response = ball.response,
                   .share = share};
    }
}

void Overlap::meet(const Ball& ball) {
    if (within(at - ball.centre, ball.radius + radius - slack)) {
        const Direction normal = direction_of(at - ball.centre);
        push(ball.centre + scaled(normal, ball.radius + radius), normal, velocity_of(ball.step));
    }
}

void Overlap::push(Point rest, Direction normal, Velocity surface_velocity) {
    at = rest;
    velocity -= scaled(normal, std::min(along(velocity - surface_velocity, normal), Speed{}));
    was_pushed = true;
}

Speed bounce(const Contact& contact, Scalar restitution, Scalar grip, Point& at, Velocity& velocity) {
    const Velocity closing = velocity - contact.surface_velocity;
    const Speed impact = abs(along(closing, contact.normal));
    at = contact.rest;
    velocity = contact.surface_velocity + (closing + scaled(contact.normal, impact)) * grip +
               scaled(contact.normal, impact * restitution);
    return impact;
}

} // namespace orrery::sim
