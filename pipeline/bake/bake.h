#pragma once

#include "formats/baked/loaded_pack.h"
#include "pipeline/bake/step.h"
#include "pipeline/console/budget.h"
#include "pipeline/console/vram_map.h"
#include "pipeline/engine/step_runner.h"
#include "runtime/sim/level_view.h"

#include <set>
#include <stop_token>

namespace orrery {

/// What the console's disc does when it boots. By default it is the game as it ships.
struct DiscRequest {
    std::string level; ///< The level to start in.
    Bytes replay;      ///< The disc plays this back, and prints how it ended.
    bool has_music = true;
    bool is_needed = false; ///< The disc will be booted, so being unable to make one is an error.
};

struct BakeRequest {
    std::vector<Target> targets{Target::Desktop};
    /// Bake only these and the shared data, and keep the others' output. Empty for all.
    std::vector<std::string> levels;
    std::optional<fs::path> output; ///< With none, the bake only checks.
    std::optional<fs::path> cache;
    bool is_strict = false; ///< Warnings are errors.
    bool is_locked = false; ///< It is an error if `orrery.lock` does not hold all of the console's places and ids.
    bool explains = false;
    bool writes_json_levels = false;
    DiscRequest disc;

    /// Called after each step, from one thread at a time.
    std::function<void(const StepProgress&)> on_progress;
    /// Sees each output, whose path starts with its target's folder, from one thread at a time.
    std::function<void(const Output&)> on_output;
    std::stop_token stop; ///< A stopped bake leaves the output as it was.
};

/// Problems are sorted. Sources are named relative to the project, and other files absolutely.
struct BakeReport : RunReport {
    std::vector<std::string> levels;        ///< All that were checked.
    std::set<std::string> levels_in_output; ///< Leaves out the levels that `targets` excludes.
    std::set<std::string> levels_in_game;   ///< The levels that a player can reach.
    std::map<std::string, std::set<std::string>> sprites_of_levels;
    std::map<std::string, LevelBudgets> budgets; ///< For the console, by level or by an external engine's group.
    VramMap vram;
    std::string lock;         ///< For `orrery.lock`, to keep the console's places and ids as they are now.
    std::string header_stamp; ///< As in the console's C header.
    std::vector<std::vector<std::string>>
        music_streams;   ///< The tracks of each XA file on an external engine's disc.
    FileVersions inputs; ///< All that the bake read, listed or looked for.
};

/// The one bake, which the command line and the editor both call. Any error leaves the output as it was.
BakeReport bake(const ProjectFiles& files, const BakeRequest& request);

fs::path default_output_folder(const ProjectFiles& files);

/// One level as the simulation reads it, with nothing written anywhere.
std::optional<pack::LoadedLevel> bake_level_in_memory(const ProjectFiles& files, const std::string& id,
                                                      Diagnostics& problems);

/// An overload for baking many levels, which saves loading the project for each.
std::optional<pack::LoadedLevel> bake_level_in_memory(const Sources& sources, const std::string& id,
                                                      Diagnostics& problems);

} // namespace orrery
