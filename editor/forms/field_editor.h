#pragma once

#include "editor/document/workspace.h"

#include <QWidget>

namespace orrery::editor {

/// What a form's widgets can ask.
struct FormContext {
    Workspace& workspace;

    /// The likely values of a text, or the ids that a reference to an object may give. It may be unset.
    std::function<std::vector<std::string>(const Field&)> suggest;
};

/// The widget for one row of a table. Its object name is the field's.
class FieldEditor : public QWidget {
    Q_OBJECT

public:
    /// Null for a record, and for a field that cannot be edited by itself. `field` outlives it.
    static FieldEditor* create(const Field& field, const FormContext& context);

    /// Shows a value without emitting `edited`.
    virtual void show_value(const Value& value) = 0;

    /// The same for the values of several objects, which differ. Any edit then sets them all.
    virtual void show_mixed(const std::vector<const Value*>& values) = 0;

    /// Gives the focus to its first widget.
    void start_editing();

    /// Takes in what has been typed but not yet entered.
    virtual void commit() {}

    /// Forgets it.
    virtual void discard() {}

    /// Whether it wants the form's whole width, under its label.
    virtual bool is_wide() const { return false; }

Q_SIGNALS:
    /// The user pressed Enter or Escape.
    void typing_ended();

    /// The value is within the field's range. It is empty for "use the default", and a half of a pair that is
    /// still mixed is `own_half`.
    void edited(const orrery::Value& value);

protected:
    FieldEditor();
    bool eventFilter(QObject* watched, QEvent* event) override;

    /// Lays out a child, and lets the window's Undo work through it.
    void adopt(QWidget* child);
};

/// What a choice, a reference or a text with suggestions offers.
std::vector<std::string> options_for(const Field& field, const FormContext& context);

} // namespace orrery::editor
