#pragma once

#include "pipeline/playtest/runs/vectors.h"
#include "runtime/sim/world.h"

namespace orrery::solve {

/// What the autopilot is flying at.
struct Aim {
    enum class Kind {
        Place,   ///< To pass through.
        Wait,    ///< To stay near.
        Enemy,   ///< To shoot.
        Landing, ///< A planet.
    };

    Kind kind = Kind::Place;
    std::size_t index = 0; ///< The enemy's or the planet's index.
    glm::dvec3 at{};
    glm::dvec3 velocity{};
    double radius = 0;

    /// Catches up with a target that moves.
    void follow(const sim::World& world) {
        if (kind == Kind::Enemy) {
            at = to_dvec3(world.enemies[index].at);
            velocity = to_dvec3(world.enemies[index].velocity);
        } else if (kind == Kind::Landing) {
            const sim::MovingPlanet* const moving = world.motion_of(index);
            at = to_dvec3(world.centre_of(index));
            velocity = moving != nullptr ? to_dvec3(sim::velocity_of(moving->step)) : glm::dvec3(0);
        }
    }
};

inline Aim aim_at_enemy(const sim::World& world, std::size_t enemy) {
    Aim aim{.kind = Aim::Kind::Enemy, .index = enemy, .radius = to_double(world.kind_of(enemy).radius)};
    aim.follow(world);
    return aim;
}

/// One way of flying at an aim for a while. The default is the plain way.
struct Manoeuvre {
    enum class Stance { Usual, Shoot, Fly, Coast };

    double detour_deg = 0;
    double pace = 1;      ///< A share of the usual speed.
    double climb_deg = 0; ///< Above the straight way, for an aircraft.
    Stance stance = Stance::Usual;
    bool fights_back = false; ///< The craft turns on the nearest enemy.
    std::int32_t ticks = 0;
};

} // namespace orrery::solve
