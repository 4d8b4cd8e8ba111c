#pragma once

#include "pipeline/playtest/runs/balance.h"

namespace orrery {

/// An SVG picture of the campaign's figures, with a chart for each. Levels go by their number in the table.
std::string balance_curves(std::span<const LevelBalance> levels);

} // namespace orrery
