#pragma once

#include "runtime/sim/sweep.h"
#include "runtime/sim/world.h"

namespace orrery::sim {

/// A body that steers itself towards a place.
struct Pursuer {
    Point from; ///< Where the move starts. Passing through a wormhole changes this.
    Velocity velocity;
    Point target;
    Length radius;
    Speed speed;
};

/// Everything in the simulation that differs between orbit and surface levels.
struct Physics {
    bool can_land = false;
    Length power_up_radius;
    Speed power_up_rise; ///< A power-up's upward speed as it leaves its enemy.

    /// Gives the craft its starting motion, after it has been placed.
    void (*launch)(World& world, const pack::StartConditions& start) = nullptr;

    /// Moves the craft by one tick. Returns the path that it flew.
    Sweep (*fly)(World& world, pack::Input input) = nullptr;

    // One tick of a power-up: `pull` applies gravity, and then `drift` moves it.
    void (*pull)(const World& world, Point at, Velocity& velocity) = nullptr;
    void (*drift)(const World& world, Point& at, Velocity& velocity) = nullptr;

    /// The pursuer's place after one tick, keeping clear of the scenery.
    Point (*pursue)(const World& world, Pursuer& pursuer) = nullptr;
};

extern const Physics orbit_physics;
extern const Physics surface_physics;

inline const Physics& physics_of(const pack::LevelView& level) {
    return level.is_orbit() ? orbit_physics : surface_physics;
}

} // namespace orrery::sim
