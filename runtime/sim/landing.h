#pragma once

#include "runtime/sim/aerodynamics.h"
#include "runtime/sim/sweep.h"
#include "runtime/sim/world.h"

/// The aircraft on a runway: touching down, rolling and lifting off.
namespace orrery::sim {

/// The altitude of the aircraft's centre when its wheels are on a runway.
inline Length rolling_altitude(const World& world, const pack::Runway& runway) {
    return runway.at.z + world.rules().ship.radius / 5;
}

/// The runway that the aircraft rolls or rests on, or null.
const pack::Runway* runway_under_craft(const World& world);

/// An active runway that the wheels reach during a move, coming from above. Null if there is none.
const pack::Runway* runway_met_by(const World& world, const Sweep& move);

/// The landing that the aircraft would make if it touched the runway as it is flying now.
Landing landing_on(const World& world, const pack::Runway& runway);

/// Judges the landing, and puts the aircraft on its wheels unless that is a crash.
void touch_down(World& world, const pack::Runway& runway);

/// Puts the aircraft at rest on its wheels, if its place is on a runway.
void park(World& world);

/// One tick on the runway. `push_m_s2` is the thrust less the air's drag, and `wind` the air's velocity.
void roll(World& world, const Airflow& air, pack::Input input, Scalar push_m_s2, Velocity wind);

/// Whether the aircraft has landed and come to rest, and has not taken off since.
inline bool has_arrived(const World& world) {
    return world.craft().landed_on != in_flight && world.state_of(pack::level_section::touchdown).ticks_parked > 0;
}

} // namespace orrery::sim
