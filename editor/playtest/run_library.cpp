#include "editor/playtest/run_library.h"

#include "editor/document/qt_text.h"

#include <QFileInfo>

namespace orrery::editor {

RunLibrary::RunLibrary(Workspace& workspace)
    : workspace_(workspace), job_([this](std::shared_ptr<const LevelRuns> traced) {
          if (traced && traced->level_id == level_id_) {
              runs_ = std::move(traced);
              Q_EMIT changed();
          }
      }) {
    constexpr int after_edit_ms = 600;
    constexpr int after_file_ms = 100;
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &RunLibrary::refresh);
    connect(&workspace, &Workspace::sources_changed, this, [this] { delay_.start(after_edit_ms); });
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        delay_.start(after_file_ms);
        Q_EMIT files_changed();
    });
    for (const RunStore store : {RunStore::Solutions, RunStore::Playtests}) {
        std::error_code ignored;
        fs::create_directories(workspace.root() / folder_of(store), ignored);
    }
    refresh();
}

void RunLibrary::set_level(const std::string& level_id) {
    if (std::exchange(level_id_, level_id) != level_id) {
        runs_ = std::make_shared<LevelRuns>();
        Q_EMIT changed();
        refresh();
    }
}

void RunLibrary::refresh() {
    // Watching the project's root shows when `replays` is created.
    for (const std::string& folder : {folder_of(RunStore::Kept), folder_of(RunStore::Solutions),
                                      folder_of(RunStore::Playtests), std::string(".")}) {
        if (const QString path = to_qt(to_text((workspace_.root() / folder)));
            QFileInfo(path).isDir() && !watcher_.directories().contains(path)) {
            watcher_.addPath(path);
        }
    }
    if (!level_id_.empty()) {
        job_.start(
            [files = workspace_.snapshot_for_later(), id = level_id_] { return trace_level_runs(files(), id); });
    }
}

} // namespace orrery::editor
