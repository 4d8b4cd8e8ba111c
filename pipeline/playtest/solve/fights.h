#pragma once

#include "pipeline/playtest/plan/aim.h"

/// What to shoot at, and how long that takes.
namespace orrery::solve {

/// The aim for a boss is its nearest weak point.
Aim aim_at_weak_point(const sim::World& world, std::size_t enemy);

/// The nearest enemy that can be hurt, if one is in the gun's range.
std::optional<Aim> nearest_target(const sim::World& world);

/// What is left of destroying an enemy or a body, weighted as a course counts it.
double fight_seconds(const sim::World& world, pack::Subject target);

} // namespace orrery::solve
