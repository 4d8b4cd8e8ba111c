#pragma once

#include <QListWidget>
#include <QUndoGroup>

namespace orrery::editor {

/// Lists the steps of the active history. Unlike QUndoView, a click only requests a step, as a step that changes
/// files can be refused.
class HistoryPanel : public QListWidget {
    Q_OBJECT

public:
    explicit HistoryPanel(const QUndoGroup& histories);

Q_SIGNALS:
    /// The user asked to undo or redo until `index` steps are applied.
    void index_wanted(int index);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    const QUndoGroup& histories_;
    bool is_refreshing_ = false;
};

} // namespace orrery::editor
