#pragma once

#include "pipeline/console/budget.h"
#include "runtime/sim/level_view.h"

namespace orrery {

/// An orbit level has one NTSC frame, and a surface level two.
std::size_t frame_limit_cycles(const pack::LevelView& level);

/// The cycles of a busy frame, less those of the level's own models. docs/understand/console.md gives the method.
std::vector<Budget::User> estimate_frame(const pack::LevelView& level, std::size_t ground_faces);

std::size_t model_cycles(std::size_t faces_of_largest, std::size_t posed_vertices);

} // namespace orrery
