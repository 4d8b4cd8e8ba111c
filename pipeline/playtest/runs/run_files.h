#pragma once

#include "formats/baked/loaded_pack.h"
#include "formats/baked/recording.h"
#include "pipeline/project/sources.h"
#include "runtime/sim/level_view.h"

namespace orrery {

/// The places in a project where runs are stored.
enum class RunStore {
    Kept,      ///< In `replays/`, with the files that testers sent.
    Solutions, ///< The autopilot's latest.
    Playtests, ///< Played from the editor, or with `orrery play`.
};

inline constexpr std::initializer_list<RunStore> all_run_stores{RunStore::Kept, RunStore::Solutions,
                                                                RunStore::Playtests};

/// The path is relative to the project.
std::string folder_of(RunStore store);

struct StoredRun {
    std::string path; ///< Relative to the project.
    RunStore store = RunStore::Kept;
    pack::Recording recording;

    bool is_in_playtest_file() const;
};

/// Whether the path names a replay or a tester's file.
bool is_run_path(const fs::path& path);

/// The runs in one replay, or in a tester's file.
std::optional<std::vector<pack::Recording>> read_runs(const fs::path& path, const Reporter& report);

/// A file that cannot be read is a warning. A run that is in several files is listed once, under the first store.
std::vector<StoredRun> find_runs(const fs::path& root, std::initializer_list<RunStore> stores,
                                 Diagnostics& problems);

using RunsByLevel = std::map<std::string, std::vector<const StoredRun*>>;

RunsByLevel runs_by_level(std::span<const StoredRun> runs);

/// Replaces the replay at `path`, unless that is a link or is in another version's format.
bool write_replay(const fs::path& path, const pack::Recording& run, const Reporter& report,
                  Durability durability = Durability::Synced);

/// Where a route of the autopilot's goes: `wanted`, or that name with a number. Only another such route of the
/// level is ever replaced, and never one that has been graded.
struct RoutePlace {
    fs::path path;
    bool is_there = false; ///< The file already holds this run, as a person's or graded, and must be left alone.
};
RoutePlace place_for_route(const fs::path& root, const fs::path& wanted, const pack::Recording& run);

/// Rewrites the file that holds the run, with the run's new review.
bool save_review(const fs::path& root, const StoredRun& run, Diagnostics& problems);

/// Moves a replay into `replays/`. Returns its new path.
std::optional<std::string> keep_run(const fs::path& root, const StoredRun& run, Diagnostics& problems);

/// Copies a replay or a tester's file into `replays/`, and replaces nothing. Returns how many runs it holds.
std::optional<std::size_t> import_runs(const fs::path& root, const fs::path& file, Diagnostics& problems);

/// The new content of each file that has runs of a level, for when the level's id changes.
std::vector<Output> runs_with_level_renamed(const fs::path& root, const std::string& from, const std::string& to);

/// The campaign's levels, and then the others.
std::vector<std::string> levels_in_order_of_play(const Project& project);

/// These report errors only, whatever `problems` already holds. Warnings are for `orrery check`.
std::optional<pack::LoadedLevel> bake_for_play(const ProjectFiles& files, const std::string& id,
                                               Diagnostics& problems);
std::optional<pack::LoadedLevel> bake_for_play(const Sources& sources, const std::string& id,
                                               Diagnostics& problems);

} // namespace orrery
