#include "runtime/sim/contact.h"

namespace orrery::sim {

void Probe::meet(const Ball& ball) {
    const Sweep seen(sweep.from() + ball.step, sweep.step() - ball.step);
    const std::optional<Length> distance = seen.distance_to(ball.centre, ball.radius + radius);
    if (distance && is_nearest(*distance)) {
        const Point point = seen.after(*distance);
        const Direction normal = direction_of(point - ball.centre);
        nearest = {.with = ball.section,
                   .index = ball.index,
                   .distance = *distance,
                   .point = point,
                   .normal = normal,
                   .rest = ball.centre + scaled(normal, ball.radius + radius),
                   .surface_velocity = velocity_of(ball.step),
                   .response = ball.response};
    }
}

void Overlap::meet(const Ball& ball) {
    constexpr Length slack = Length::ratio(1, 4);
    if (within(at - ball.centre, ball.radius + radius - slack)) {
        const Direction normal = direction_of(at - ball.centre);
        at = ball.centre + scaled(normal, ball.radius + radius);
        velocity -= scaled(normal, std::min(along(velocity - velocity_of(ball.step), normal), Speed{}));
        was_pushed = true;
    }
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
