#pragma once

#include "editor/document/document.h"
#include "editor/document/project_step.h"

namespace orrery::editor {

/// Undo and Redo for a whole project.
///
/// Each document has its own history. A step that changes several files has a mark in all of them, and to pass that
/// mark in one history passes it in all. A document that has been edited since gets a further mark, for the reverse
/// step. So no edit is lost, and no history brings back a name that the other files do not have.
class ProjectHistory : public QObject {
    Q_OBJECT

public:
    explicit ProjectHistory(Workspace& workspace) : workspace_(workspace) {}

    /// Makes the change as one step: on the disk, whole or not at all, and in the open documents, whose unsaved
    /// edits stay unsaved. Fails if a file that may need the change cannot be read.
    bool apply(SourceChange change, Diagnostics& problems);

    // `history` is a document's, or `marks`. Each returns false, and does nothing, if the files cannot be changed.
    bool undo(QUndoStack& history, Diagnostics& problems);
    bool redo(QUndoStack& history, Diagnostics& problems);

    /// A saved document that has been edited since it was added, and that `undo` would put in the trash. Or null.
    const Document* work_trashed_by_undo(const QUndoStack& history) const;

    /// The history for when no document is open.
    QUndoStack& marks() { return marks_; }

    /// Adds the marks of the project's steps to a document that has just been opened.
    void mark_steps_in(Document& document) const;

Q_SIGNALS:
    /// A step has been made, or taken back.
    void flipped(const QString& label, bool is_made);

private:
    bool flip(const std::shared_ptr<ProjectStep>& step, Diagnostics& problems);

    Workspace& workspace_;
    QUndoStack marks_;
};

} // namespace orrery::editor
