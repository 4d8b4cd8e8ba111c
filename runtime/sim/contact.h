#pragma once

#include "runtime/sim/state.h"
#include "runtime/sim/sweep.h"

namespace orrery::sim {

/// Where a moving sphere meets a surface of any shape.
struct Contact {
    enum class Response : std::uint8_t {
        Stop,
        Target, ///< As `Stop`, and a shot's damage goes to the kind of object that was hit.
        Slide,  ///< A solid body, or the level's edge. The mover goes on for the rest of the tick.
        Pass,   ///< The mover goes on from `rest`, turned by `turn`.
    };

    pack::Tag with = 0;    ///< The level section that holds the object that was met.
    std::size_t index = 0; ///< The object's index in that section.
    Length distance;       ///< Along the sweep, relative to the surface.
    Point point;           ///< The mover's centre at the moment of contact.
    Direction normal;      ///< Out of the surface.
    Point rest;            ///< Where the mover's centre is put, clear of the surface.
    Velocity surface_velocity;
    Response response = Response::Stop;
    Angle turn;
    Unit share; ///< How much of the sweep came first. Only set by a probe that `is_timed`.
};

/// The value of `Contact::with` for the sea, which has no section.
inline constexpr pack::Tag the_sea = pack::tag("SEA ");

/// The value of `Contact::with` for an orbit level's edge.
inline constexpr pack::Tag the_edge = pack::tag("RIM ");

inline constexpr Unit whole_tick = Unit::whole(1);

/// A round body to collide with. `centre` is its place after this tick's move.
struct Ball {
    pack::Tag section = 0;
    std::size_t index = 0;
    Point centre;
    Length radius;
    Point step; ///< The body's move in this tick.
    Contact::Response response = Contact::Response::Stop;
};

/// A search for the first thing that a moving sphere meets. Each kind of object tests its bodies against the probe.
struct Probe {
    enum class Seeks : std::uint8_t {
        Sight, ///< Scenery, tested roughly: enough for a line of sight.
        Scenery,
        Obstacles, ///< Scenery and living enemies.
        Targets,   ///< Obstacles, and what only the player's shots act on.
    };

    Sweep sweep;
    Length radius;
    Seeks seeks = Seeks::Scenery;

    /// Contacts are ordered by when they happen, and not by their distance. Levels with bodies need that. The
    /// others keep to distance, as their stored replays do.
    bool is_timed = false;
    Unit time_left = whole_tick; ///< The sweep takes this last part of the tick.
    std::optional<Contact> nearest;

    bool is_nearest(Length distance) const { return !nearest || distance < nearest->distance; }
    bool is_soonest(Unit share) const { return !nearest || share < nearest->share; }
    void meet(const Ball& ball);
};

/// A sphere that may be inside other bodies. Each kind of object pushes the sphere out of its bodies.
struct Overlap {
    Sweep place; ///< Where the sphere was before these pushes.
    Length radius;
    Point at;
    Velocity velocity;
    bool was_pushed = false;
    bool is_buried = false; ///< The centre is inside a polygon, which no push mends.

    void meet(const Ball& ball);

    /// Puts the sphere at `rest`, and stops it from moving into the surface.
    void push(Point rest, Direction normal, Velocity surface_velocity);

    /// An overlap up to this deep is left alone.
    static constexpr Length slack = Length::ratio(1, 4);
};

/// Bounces a mover off a surface, and puts it at the contact's `rest`. `restitution` scales its speed into the
/// surface, and `grip` its speed along the surface. Returns the speed of the impact.
Speed bounce(const Contact& contact, Scalar restitution, Scalar grip, Point& at, Velocity& velocity);

/// Applies a contact whose response is `Pass`. `motion` is a velocity or a step.
template <typename T>
void pass_through(const Contact& contact, Point& at, Vec<T>& motion) {
    at = contact.rest;
    motion = turned(motion, contact.turn);
}

} // namespace orrery::sim
