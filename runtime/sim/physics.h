#pragma once

#include "runtime/sim/sweep.h"
#include "runtime/sim/world.h"

namespace orrery::sim {

/// A body that steers itself towards a place.
struct Pursuer {
    Point from; ///< Where its move starts, which changes if it passes through something.
    Velocity velocity;
    Point target;
    Length radius;
    Speed speed;
};

/// All that differs, in the simulation, between orbit and surface levels.
struct Physics {
    bool can_land = false;
    Length power_up_radius;
    Speed power_up_rise; ///< As it leaves its enemy.

    /// Sets the craft going, once it has its place.
    void (*launch)(World& world, const pack::StartConditions& start) = nullptr;

    /// One tick of the craft. Returns the way that it flew.
    Sweep (*fly)(World& world, pack::Input input) = nullptr;

    // One tick of a power-up, in two stages.
    void (*pull)(const World& world, Point at, Velocity& velocity) = nullptr;
    void (*drift)(const World& world, Point& at, Velocity& velocity) = nullptr;

    /// Where a tick takes the pursuer, as it keeps clear of the scenery.
    Point (*pursue)(const World& world, Pursuer& pursuer) = nullptr;
};

extern const Physics orbit_physics;
extern const Physics surface_physics;

inline const Physics& physics_of(const pack::LevelView& level) {
    return level.is_orbit() ? orbit_physics : surface_physics;
}

} // namespace orrery::sim
