#pragma once

#include "runtime/sim/state.h"
#include "runtime/sim/sweep.h"

namespace orrery::sim {

/// Where a moving sphere meets a surface of any shape.
struct Contact {
    enum class Response : std::uint8_t {
        Stop,
        Target, ///< As `Stop`, and a shot's damage goes to the kind of object that was hit.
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
};

/// The value of `Contact::with` for the sea, which has no section.
inline constexpr pack::Tag the_sea = pack::tag("SEA ");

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
    };

    Sweep sweep;
    Length radius;
    Seeks seeks = Seeks::Scenery;
    std::optional<Contact> nearest;

    bool is_nearest(Length distance) const { return !nearest || distance < nearest->distance; }
    void meet(const Ball& ball);
};

/// A sphere that may be inside other bodies. Each kind of object pushes the sphere out of its bodies.
struct Overlap {
    Sweep place; ///< Where the sphere was before these pushes.
    Length radius;
    Point at;
    Velocity velocity;
    bool was_pushed = false;

    void meet(const Ball& ball);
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
