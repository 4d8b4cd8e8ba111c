#pragma once

#include "editor/document/workspace.h"

#include <QLineEdit>
#include <QListView>
#include <QPointer>
#include <QTimer>

namespace orrery::editor {

class ObjectListModel;

/// A searchable list of a level's objects. The selection shown is the document's; the list keeps none.
class Outliner : public QWidget {
    Q_OBJECT

public:
    explicit Outliner(Workspace& workspace, QWidget* parent = nullptr);

    /// Null for none.
    void set_document(Document* document);

    void start_search();

Q_SIGNALS:
    /// The user chose an object, which is now selected.
    void object_chosen(orrery::ObjectKey key);

    void refused(const QString& reason);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void choose(int row, Qt::KeyboardModifiers modifiers);
    void show_selection();

    QPointer<Document> document_;
    ObjectListModel* model_;
    QLineEdit* search_ = new QLineEdit;
    QListView* list_ = new QListView;
    int anchor_row_ = 0; ///< Where a range that Shift extends starts.
    bool is_choosing_ = false;
    QTimer repaint_timer_; ///< Repaints once a drag has paused, as an edit may change an icon.
};

} // namespace orrery::editor
