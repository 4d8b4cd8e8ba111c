#pragma once

#include "editor/document/latest_job.h"
#include "editor/document/workspace.h"

#include <QLockFile>
#include <QTimer>

namespace orrery::editor {

/// Keeps a copy of each unsaved document in the project's private folder, at most a second old.
/// The destructor deletes the copies, so any that are found later are from an editor that crashed.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(Workspace& workspace);
    ~Recovery() override;

    /// Opens the copies that crashed editors left, each as an unsaved, undoable step. Skips running editors.
    std::vector<Document*> restore();

Q_SIGNALS:
    /// The copies could not be written.
    void failed(const orrery::Diagnostics& problems);

private:
    std::function<Diagnostics()> plan_copies();
    Document* restore_copy(const fs::path& file);

    Workspace& workspace_;
    fs::path folder_;
    QLockFile lock_;
    QTimer delay_;
    std::optional<LatestJob<Diagnostics>> writer_;
};

} // namespace orrery::editor
