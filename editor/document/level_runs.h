#pragma once

#include "pipeline/playtest/runs/live_run.h"
#include "pipeline/playtest/runs/rule_log.h"
#include "pipeline/playtest/runs/run_files.h"
#include "pipeline/playtest/runs/trace.h"
#include "runtime/sim/level_view.h"

#include <QImage>

namespace orrery::editor {

/// A run notes no more once it has this many.
inline constexpr std::size_t most_noted_firings = 5'000;

struct TracedRun {
    StoredRun stored;
    Trace trace;
    std::vector<Firing> firings;

    /// Identifies the run. Grading, keeping or tracing it again leaves the key the same.
    std::string key() const;
};

/// A level's stored runs, played out on the level as it stands.
struct LevelRuns {
    std::string level_id;
    std::optional<pack::LoadedLevel> level; ///< Nothing if the level has no runs, or has errors.
    std::vector<TracedRun> runs;            ///< The autopilot's runs, and then the others from newest to oldest.
    Diagnostics problems;
    QImage heat; ///< Over the whole level: the share of the runs that passed each place.
};

/// Safe to call on any thread.
std::shared_ptr<const LevelRuns> trace_level_runs(const ProjectFiles& files, const std::string& level_id);

/// Seeks to any tick of a run. Snapshots are kept on the way, so that going back is quick too.
class Scrubber {
public:
    /// Both arguments must outlive the scrubber.
    Scrubber(const pack::LevelView& level, const pack::Recording& recording);

    void seek(std::uint32_t tick);
    const sim::World& world() const { return run_.world(); }

private:
    const pack::Recording& recording_;
    LiveRun run_;
    std::vector<LiveRun::Snapshot> snapshots_;
};

} // namespace orrery::editor
