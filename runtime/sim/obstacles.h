#pragma once

#include "runtime/sim/contact.h"
#include "runtime/sim/world.h"

namespace orrery::sim {

/// The first thing but an enemy that a sphere of `radius` meets. Ground and sea are met by its centre. What moves
/// has made this tick's move already.
std::optional<Contact> first_scenery(const World& world, const Sweep& sweep, Length radius);

/// Whether no scenery lies between them, as far as a gunner can tell: a thin crest of the ground may go unseen.
bool is_in_sight(const World& world, Point from, Point to);

/// As `first_scenery`, with living enemies too.
std::optional<Contact> first_obstacle(const World& world, const Sweep& sweep, Length radius);

/// Pushes a sphere out of all the scenery that it is in, within an orbit level's edges. Returns false
/// if there is no room for it.
bool squeeze_out(const World& world, Length radius, Point& at, Velocity& velocity);

/// An orbit level's edges turn things back, and do no harm.
void keep_inside(const pack::Rules& rules, Point& at, Velocity& velocity);

} // namespace orrery::sim
