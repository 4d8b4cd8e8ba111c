#pragma once

#include "pipeline/bake/step.h"

/// The steps of a bake. Each keeps a reference to the project.
namespace orrery {

/// The title and the order of play.
Step game_step(const Project& project, Target target);

/// Every sprite: atlas pages for the desktop, placed TIMs for the console.
Step sprites_step(const Project& project, Target target);

/// Every ground texture, for the desktop. On the console, each level has its own four.
Step textures_step(const Project& project);

/// Checks and compiles one level, once for all the targets. The first output is the level itself.
Step level_step(const Project& project, const std::string& id, const std::vector<Target>& targets);

} // namespace orrery
