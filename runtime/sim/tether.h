#pragma once

#include "runtime/sim/state.h"
#include "runtime/things/cargo_data.h"

namespace orrery::sim {

/// One of two bodies that push or pull each other.
struct Mass {
    Point at;
    Velocity& velocity;
    Scalar mass = Scalar::whole(1);
};

/// Changes both velocities along `way` so that the bodies close by `speed` more, and their momentum stays.
inline void exchange_speed(const Mass& first, const Mass& second, Direction way, Speed speed) {
    const Speed firsts = speed * (second.mass / (first.mass + second.mass));
    first.velocity += scaled(way, firsts);
    second.velocity -= scaled(way, speed - firsts);
}

/// Changes the velocities so that, after `ticks`, the two are no further apart than a tether of that `length`.
inline void pull_taut(const Mass& ship, const Mass& load, Length length_px, std::int32_t ticks) {
    const Point apart = load.at - ship.at;
    const Point coming = apart + step_of(load.velocity - ship.velocity) * ticks;
    if (!within(coming, length_px)) {
        // Pulling along the present line keeps the angular momentum, so a swing does not die away.
        exchange_speed(ship, load, direction_of(apart),
                       Speed::from(length(coming) - length_px) * ticks_per_second / ticks);
    }
}

} // namespace orrery::sim
