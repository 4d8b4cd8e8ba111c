#pragma once

#include "runtime/sim/world.h"

namespace orrery::sim {

/// The expression must exist.
std::int32_t evaluate(const World& world, pack::Expression expression);

/// An expression that does not exist holds.
inline bool holds(const World& world, pack::Expression condition) {
    return !condition.exists() || evaluate(world, condition) != 0;
}

std::int32_t read_sensor(const World& world, pack::Sensor sensor);

/// Whether an object is active, and has been neither taken nor destroyed.
bool is_in_play(const World& world, pack::Subject subject);

/// The body that an object is built on, or `pack::none`.
std::uint32_t body_of(const pack::LevelView& level, pack::Subject subject);

/// Where an object's centre is now. A fixture has no place.
Point centre_of(const World& world, pack::Subject subject);

/// Replaces `carried` with the values that the campaign's variables have now.
void carry_variables(const World& world, pack::CampaignVariables& carried);

/// Checks the variables, the subjects and every instruction.
bool has_valid_code(const pack::LevelView& level);

bool is_valid(const pack::LevelView& level, pack::Subject subject);

/// Whether an expression starts where one does, or does not exist.
bool is_valid(const pack::LevelView& level, pack::Expression expression);

} // namespace orrery::sim
