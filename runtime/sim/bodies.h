#pragma once

#include "runtime/sim/contact.h"
#include "runtime/sim/outline.h"
#include "runtime/sim/world.h"

/// Bodies where they are in a run: their poses, and what touches them.
namespace orrery::sim {

/// The pose of a body that has moved for that many ticks.
Pose pose_after(const pack::LevelView& level, const pack::BodyMotion& motion, std::uint32_t ticks);

Travel travel_of(const World& world, const pack::Body& body);

/// Where a body's `at` is now.
inline Point centre_of(const World& world, const pack::Body& body) {
    return body.motion == pack::none ? body.at : travel_of(world, body).now.at;
}

/// From the level to a body's own frame, and back.
Point to_body(const Pose& pose, Point at);
Point to_level(const Pose& pose, Point at);

/// How far the last tick carried a point that is fixed to the body and was at `at`.
Point carried_step(const Travel& travel, Point at);

bool contains(const World& world, const pack::Body& body, Point at);

/// Whether a point was inside a body's area when `time_left` of the tick was still to come. A point that has sunk
/// in by less than a touch can notice is still outside.
bool began_inside(const World& world, const pack::Body& body, Point at, Unit time_left);

/// Whether a circle touches the body's area at any time in a sweep over the last tick.
bool passes_through(const World& world, const pack::Body& body, const Sweep& sweep, Length radius);

/// The first touch of a sweep that takes the last `time_left` of the tick. The normal is in the level's frame.
std::optional<Touch> first_touch(const World& world, const pack::Body& body, const Sweep& sweep, Length radius,
                                 Unit time_left);

/// Tests the active bodies of a tree against a probe. The tree's items are bodies.
void meet_bodies(const World& world, std::span<const pack::BoxNode> tree, Probe& probe);

/// Pushes a sphere out of the solid bodies.
void push_out_of_walls(const World& world, Overlap& overlap);

/// The first solid body that a point crosses.
std::optional<Contact> first_wall(const World& world, const Sweep& sweep, Unit time_left);

/// Whether a solid body lies between two places now.
inline bool is_walled_off(const World& world, Point from, Point to) {
    return world.level.has_walls() && first_wall(world, Sweep(from, to - from), {});
}

} // namespace orrery::sim
