#pragma once

#include "editor/document/workspace.h"

#include <QWidget>

namespace orrery::editor {

/// The widget for one row of a table. Its object name is the field's.
class FieldEditor : public QWidget {
    Q_OBJECT

public:
    /// Null for a kind of field that is only edited as text.
    static FieldEditor* create(const Field& field, Workspace& workspace);

    /// Shows a value without emitting `edited`.
    virtual void show_value(const Value& value) = 0;

    /// Takes in what has been typed but not yet entered.
    virtual void commit() {}

    /// Forgets it.
    virtual void discard() {}

Q_SIGNALS:
    /// The user pressed Enter or Escape.
    void typing_ended();

    /// The value is within the field's range. It is empty for "use the default".
    void edited(const orrery::Value& value);

protected:
    FieldEditor();
    bool eventFilter(QObject* watched, QEvent* event) override;

    /// Lays out a child, and lets the window's Undo and the panel's scrolling work through it.
    void adopt(QWidget* child);
};

} // namespace orrery::editor
