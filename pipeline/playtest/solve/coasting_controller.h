#pragma once

#include "pipeline/playtest/solve/controller.h"

namespace orrery::solve {

/// For a ship that is short of fuel: it burns briefly, and lets gravity carry it to each aim.
const Tactics& coasting_tactics();

/// Whether a ship starts with too little fuel to fly under power for long.
bool starts_short_of_fuel(const sim::World& start);

} // namespace orrery::solve
