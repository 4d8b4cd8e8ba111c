#pragma once

#include "pipeline/playtest/runs/vectors.h"
#include "runtime/sim/bodies.h"

namespace orrery::solve {

/// What the autopilot is flying at.
struct Aim {
    enum class Kind {
        Place,   ///< To pass through.
        Wait,    ///< To stay near.
        Enemy,   ///< To shoot.
        Target,  ///< A body to shoot.
        Landing, ///< A planet.
        Pad,     ///< A place on a pad's or a runway's surface.
        Hover,   ///< To stop at.
        Load,    ///< Cargo to take in tow.
    };

    Kind kind = Kind::Place;
    std::size_t index = 0; ///< The enemy's, the planet's, the cargo's or the runway's index.
    glm::dvec3 at{};
    glm::dvec3 velocity{};
    double radius = 0;
    double pace = 1;      ///< A share of the usual speed.
    glm::dvec3 way{};     ///< The way to fly through a gate or to land on a runway, or zero for any.
    bool lets_go = false; ///< The ship drops its load.

    // For an aim on a body.
    std::uint32_t body = pack::none;
    Point on_body;    ///< In the body's frame.
    Angle up_on_body; ///< Out of a pad's surface.
    glm::dvec3 up{};

    bool is_to_shoot() const { return kind == Kind::Enemy || kind == Kind::Target; }
    bool is_to_land() const { return kind == Kind::Landing || kind == Kind::Pad; }

    /// Catches up with a target that moves.
    void follow(const sim::World& world) {
        if (body != pack::none) {
            const sim::Travel travel = sim::travel_of(world, world.level.bodies[body]);
            const Point place = sim::to_level(travel.now, on_body);
            at = to_dvec3(place);
            velocity = to_dvec3(sim::velocity_of(sim::carried_step(travel, place)));
            up = kind == Kind::Pad ? to_dvec3(direction_of(up_on_body + travel.now.turn)) : glm::dvec3(0);
        } else if (kind == Kind::Enemy) {
            at = to_dvec3(world.enemies[index].at);
            velocity = to_dvec3(world.enemies[index].velocity);
        } else if (kind == Kind::Load) {
            const sim::CargoState& load = world.state_of(pack::level_section::cargoes)[index];
            at = to_dvec3(load.at);
            velocity = within(load.velocity, Speed::whole(4)) ? glm::dvec3(0) : to_dvec3(load.velocity);
            radius = 0.6 * to_double(world.level[pack::level_section::cargoes][index].tether);
        } else if (kind == Kind::Landing) {
            const sim::MovingPlanet* const moving = world.motion_of(index);
            at = to_dvec3(world.centre_of(index));
            velocity = moving != nullptr ? to_dvec3(sim::velocity_of(moving->step)) : glm::dvec3(0);
        }
    }
};

inline double distance_to(const sim::World& world, const Aim& aim) {
    return glm::distance(aim.at, to_dvec3(world.craft().at));
}

/// Where the ship is when it has reached an aim.
inline glm::dvec3 end_of(const Aim& aim) {
    constexpr double above_pad_px = 24;
    return aim.at + aim.up * above_pad_px;
}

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
