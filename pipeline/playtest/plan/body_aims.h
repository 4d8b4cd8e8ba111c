#pragma once

#include "pipeline/playtest/plan/aim.h"

namespace orrery::solve {

/// An aim at a point that is well inside a body's area, and not in a wall if that can be helped.
Aim aim_into(const sim::World& world, std::uint32_t body, Aim::Kind kind = Aim::Kind::Place);

/// The places where the ship could land on a pad, the best first. There is always one, even on a pad with no room.
std::vector<Aim> landings_on(const sim::World& world, std::uint32_t body);

} // namespace orrery::solve
