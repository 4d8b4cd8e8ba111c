#pragma once

#include "runtime/sim/contact.h"
#include "runtime/sim/world.h"

namespace orrery::sim {

/// The first thing, other than an enemy, that a sphere of `radius` meets. Ground and sea are tested against the
/// sphere's centre. Moving bodies have already made this tick's move.
std::optional<Contact> first_scenery(const World& world, const Sweep& sweep, Length radius);

/// Whether no scenery lies between two points. The test is rough: it may miss a thin crest of the ground.
bool is_in_sight(const World& world, Point from, Point to);

/// As `first_scenery`, with living enemies too.
std::optional<Contact> first_obstacle(const World& world, const Sweep& sweep, Length radius);

/// The first thing that one of the player's shots meets.
std::optional<Contact> first_target(const World& world, const Sweep& sweep);

/// Pushes a sphere out of all the scenery that it overlaps, within an orbit level's edges. Returns false if there
/// is no room for the sphere.
bool squeeze_out(const World& world, Length radius, Point& at, Velocity& velocity);

/// Bounces a body off an orbit level's edges, with no damage.
void keep_inside(const pack::Rules& rules, Point& at, Velocity& velocity);

} // namespace orrery::sim
