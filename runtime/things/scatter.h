#pragma once

#include "runtime/things/scatter_data.h"
#include "runtime/things/thing.h"

/// Forests, rocks and houses. Each host draws them in its own way.
namespace orrery::things::scatter {

/// The limit on what the console draws in one frame, in flat plants. A house or a model counts as several.
inline constexpr std::size_t most_console_plants = 300;

/// The console draws this many however busy it is, and the rest as time allows.
inline constexpr std::size_t assured_console_plants = 25;

inline constexpr std::array sections{pack::hashed(stands), pack::hashed(cell_bits), pack::unhashed(looks)};

/// An upper bound on the height, above its own ground, of anything scattered within 40 m of a place. 0 if nothing
/// is near.
Length tallest_near(const LevelView& level, Length x, Length y);

bool is_valid(const LevelView& level);

/// Looks only at the cells along the move. The mover is a disc of the probe's radius and a quarter as thick, as an
/// aircraft is. Plants do not block a line of sight.
void collide(const World& world, Probe& probe);

Cost cost(const LevelView& level);

inline constexpr Thing thing{.sections = sections, .is_valid = is_valid, .collide = collide, .cost = cost};

} // namespace orrery::things::scatter
