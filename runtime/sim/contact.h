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

    pack::Tag with = 0;    ///< The section that holds what was met.
    std::size_t index = 0; ///< In that section.
    Length distance;       ///< Along the sweep, as the surface sees it.
    Point point;           ///< Of the mover's centre, as they touch.
    Direction normal;      ///< Out of the surface.
    Point rest;            ///< Where the mover's centre is put, clear of the surface.
    Velocity surface_velocity;
    Response response = Response::Stop;
    Angle turn;
};

/// In place of a section's tag, for a contact with the sea.
inline constexpr pack::Tag the_sea = pack::tag("SEA ");

/// A round body, which has made this tick's move already.
struct Ball {
    pack::Tag section = 0;
    std::size_t index = 0;
    Point centre;
    Length radius;
    Point step; ///< Its move in this tick.
    Contact::Response response = Contact::Response::Stop;
};

/// The search for the first thing that a moving sphere meets. Each kind of object offers it what lies in the way.
struct Probe {
    enum class Seeks : std::uint8_t {
        Sight, ///< Scenery, where a quick guess will do.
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

/// A sphere that something may have been moved into. Each kind of object pushes it out of its own.
struct Overlap {
    Sweep place; ///< Where the sphere was before these pushes.
    Length radius;
    Point at;
    Velocity velocity;
    bool was_pushed = false;

    void meet(const Ball& ball);
};

/// Puts a mover at the contact's `rest`. Of its speed towards the surface, `restitution` comes back, and of the
/// rest it keeps `grip`. Returns the speed towards the surface.
Speed bounce(const Contact& contact, Scalar restitution, Scalar grip, Point& at, Velocity& velocity);

/// For a contact whose response is `Pass`. `motion` is a velocity or a step.
template <typename T>
void pass_through(const Contact& contact, Point& at, Vec<T>& motion) {
    at = contact.rest;
    motion = turned(motion, contact.turn);
}

} // namespace orrery::sim
