#include "editor/panels/history_panel.h"

#include "editor/forms/icons.h"

#include <QScopedValueRollback>
#include <QUndoStack>

namespace orrery::editor {

HistoryPanel::HistoryPanel(const QUndoGroup& histories) : histories_(histories) {
    setFrameShape(NoFrame);
    connect(&histories, &QUndoGroup::indexChanged, this, &HistoryPanel::refresh);
    connect(&histories, &QUndoGroup::cleanChanged, this, &HistoryPanel::refresh);
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (!is_refreshing_ && row >= 0) {
            const auto go = [this, row] {
                Q_EMIT index_wanted(row);
                refresh();
            };
            QMetaObject::invokeMethod(this, go, Qt::QueuedConnection); // The rows may change under the click.
        }
    });
}

void HistoryPanel::showEvent(QShowEvent* event) {
    QListWidget::showEvent(event);
    refresh();
}

void HistoryPanel::refresh() {
    const QUndoStack* const history = histories_.activeStack();
    if (history == nullptr || !isVisible()) {
        return;
    }
    const QScopedValueRollback refreshing(is_refreshing_, true);
    while (count() > history->count() + 1) {
        delete takeItem(count() - 1);
    }
    for (int row = 0; row <= history->count(); ++row) {
        QListWidgetItem* step = row < count() ? item(row) : new QListWidgetItem(this);
        step->setText(row == 0 ? tr("As opened") : history->text(row - 1));
        if (const bool is_saved = row == history->cleanIndex(); is_saved == step->icon().isNull()) {
            step->setIcon(is_saved ? named_icon("save") : QIcon());
        }
    }
    setCurrentRow(history->index());
}

} // namespace orrery::editor
