#pragma once

#include "editor/document/latest_job.h"
#include "editor/document/workspace.h"
#include "pipeline/playtest/solve/solve.h"

namespace orrery::editor {

/// Solves levels on other threads, with their unsaved changes. The replays go to the project's private folder.
class Autopilot : public QObject {
    Q_OBJECT

public:
    explicit Autopilot(Workspace& workspace);
    ~Autopilot() override { cancel(); }

    /// Cancels any earlier search, and starts one. Empty `levels` means every level that no kept replay wins.
    void solve(std::vector<std::string> levels, const pack::Loadout& loadout, double effort);
    void cancel() { stop_.request_stop(); }

Q_SIGNALS:
    void progressed(int done, int total, const QString& news);

    /// `problems` says where the autopilot fell short.
    void finished(const QString& summary, const orrery::Diagnostics& problems);

private:
    struct Result {
        QString summary;
        Diagnostics problems;
    };

    Workspace& workspace_;
    std::stop_source stop_;
    LatestJob<Result> job_;
};

} // namespace orrery::editor
