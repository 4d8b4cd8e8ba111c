#include "runtime/sim/obstacles.h"

#include "runtime/things/things.h"

namespace orrery::sim {
namespace {

void keep_between(Length& position, Speed& speed, Length extent) {
    constexpr Scalar restitution = Scalar::ratio(45, 100);
    if (position.raw < 0) {
        position = {};
        speed = abs(speed) * restitution;
    } else if (position > extent) {
        position = extent;
        speed = -abs(speed) * restitution;
    }
}

std::optional<Contact> first_contact(const World& world, const Sweep& sweep, Length radius, Probe::Seeks seeks) {
    Probe probe{sweep, radius, seeks, !world.level.bodies.empty()};
    things::collide(world, probe);
    return probe.nearest;
}

} // namespace

std::optional<Contact> first_scenery(const World& world, const Sweep& sweep, Length radius) {
    return first_contact(world, sweep, radius, Probe::Seeks::Scenery);
}

bool is_in_sight(const World& world, Point from, Point to) {
    return !first_contact(world, Sweep(from, to - from), {}, Probe::Seeks::Sight);
}

std::optional<Contact> first_obstacle(const World& world, const Sweep& sweep, Length radius) {
    return first_contact(world, sweep, radius, Probe::Seeks::Obstacles);
}

std::optional<Contact> first_target(const World& world, const Sweep& sweep) {
    return first_contact(world, sweep, {}, Probe::Seeks::Targets);
}

bool squeeze_out(const World& world, Length radius, Point& at, Velocity& velocity) {
    constexpr int most_rounds = 16;
    for (int round = 0; round < most_rounds; ++round) {
        keep_inside(world.rules(), at, velocity);
        Overlap overlap{Sweep(at, {}), radius, at, velocity};
        things::push_out(world, overlap);
        if (!overlap.was_pushed || overlap.is_buried) {
            return !overlap.is_buried;
        }
        at = overlap.at;
        velocity = overlap.velocity;
    }
    return false;
}

void keep_inside(const pack::Rules& rules, Point& at, Velocity& velocity) {
    keep_between(at.x, velocity.x, rules.width);
    keep_between(at.y, velocity.y, rules.height);
}

} // namespace orrery::sim
