#pragma once

#include "pipeline/bake/bake_runner.h"

namespace orrery {

// These paths are in the console's folder of the output.
inline constexpr std::string_view disc_program_path = "game.exe";
inline constexpr std::string_view disc_image_path = "game.bin";
inline constexpr std::string_view disc_cue_path = "game.cue";

/// The last round of a bake: checks the disc's settings and, if the bake writes and has no errors, makes the disc
/// of all else in the console's folder. Does nothing for a bake that has no disc.
void run_disc_step(const Sources& sources, const BakeRequest& request, const LevelFilter& is_level_kept,
                   BakeRunner& runner, BakeReport& report);

} // namespace orrery
