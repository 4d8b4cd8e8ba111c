#pragma once

#include "pipeline/console/budget.h"
#include "pipeline/console/level_meshes.h"

#include <map>

namespace orrery {

/// What a level, or a part of it, takes of the console.
struct LevelCosts {
    std::vector<Budget::User> ram;
    std::vector<Budget::User> packets;
    std::vector<Budget::User> frame;
    std::size_t frame_limit_cycles = 0;
};

/// The costs of everything in a level but its models.
LevelCosts level_costs(const pack::LevelView& level, std::size_t file_bytes, const MeshSize& ground);

/// The costs of a surface level's models. `models` is keyed by id.
LevelCosts model_costs(const std::map<std::string, MeshSize>& models);

/// The size of the program's code and variables, or 512 KiB if the program has not been built.
std::size_t console_program_bytes();

} // namespace orrery
