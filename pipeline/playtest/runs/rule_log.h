#pragma once

#include "runtime/sim/world.h"

#include <string>
#include <vector>

/// A run's rules, in the designer's names.
namespace orrery {

std::string_view trigger_id(const pack::LevelView& level, std::size_t trigger);
std::string_view variable_name(const pack::LevelView& level, std::size_t variable);

struct Firing {
    std::uint32_t trigger = 0;
    std::uint32_t tick = 0;
};

/// Adds the triggers that fired in the last tick, in the order of their ids.
void note_firings(const sim::World& world, std::vector<Firing>& firings);

} // namespace orrery
