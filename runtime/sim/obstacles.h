#pragma once

#include "runtime/sim/sweep.h"
#include "runtime/sim/world.h"

namespace orrery::sim {

struct Contact {
    enum class With { Planet, Prop, Enemy, Ground, Sea };

    With with = With::Planet;
    std::size_t index = 0; ///< Of the planet, the solid prop or the enemy.
    Length distance;       ///< Along the sweep, as the body sees it.
    Point at;              ///< Of the moving sphere's centre.
    pack::Sphere body;     ///< Not for the ground or the sea.
    Velocity body_velocity;

    Direction outward() const { return direction_of(at - body.centre); }
};

/// The first planet, prop, ground or sea that a sphere of `radius` meets. Ground and sea are met by its centre.
/// What moves has made this tick's move already.
std::optional<Contact> first_scenery(const World& world, const Sweep& sweep, Length radius);

/// Whether no scenery lies between them, as far as a gunner can tell: a thin crest of the ground may go unseen.
bool is_in_sight(const World& world, Point from, Point to);

/// As `first_scenery`, with living enemies too.
std::optional<Contact> first_obstacle(const World& world, const Sweep& sweep, Length radius);

/// Sets a sphere down on the body that it met. Of its speed towards that, `restitution` comes back, and of the rest
/// it keeps `grip`. Returns the speed towards it.
Speed bounce(const Contact& contact, Length radius, Scalar restitution, Scalar grip, Point& at, Velocity& velocity);

/// Pushes a sphere out of every planet and solid prop that it is in, within an orbit level's edges. Returns false
/// if there is no room for it.
bool squeeze_out(const World& world, Length radius, Point& at, Velocity& velocity);

/// An orbit level's edges turn things back, and do no harm.
void keep_inside(const pack::Rules& rules, Point& at, Velocity& velocity);

} // namespace orrery::sim
