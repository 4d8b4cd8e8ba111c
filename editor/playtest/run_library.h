#pragma once

#include "editor/document/latest_job.h"
#include "editor/document/level_runs.h"
#include "editor/document/workspace.h"

namespace orrery::editor {

/// Keeps one level's runs traced, as the level and the folders of runs change.
class RunLibrary : public QObject {
    Q_OBJECT

public:
    explicit RunLibrary(Workspace& workspace);

    /// An empty id means no level.
    void set_level(const std::string& level_id);

    /// Never null.
    const std::shared_ptr<const LevelRuns>& runs() const { return runs_; }

    void refresh();

Q_SIGNALS:
    void changed();

    /// A file of any level's runs has come, gone or changed.
    void files_changed();

private:
    Workspace& workspace_;
    std::string level_id_;
    std::shared_ptr<const LevelRuns> runs_ = std::make_shared<LevelRuns>();
    QFileSystemWatcher watcher_;
    QTimer delay_;
    LatestJob<std::shared_ptr<const LevelRuns>> job_;
};

} // namespace orrery::editor
