#pragma once

#include "editor/document/workspace.h"

#include <QToolButton>
#include <QWidget>

namespace orrery::editor {

/// What a form's widgets need from outside the form.
struct FormContext {
    Workspace& workspace;

    /// Gives the likely values of a text, or the ids that an object reference may take. May be unset.
    std::function<std::vector<std::string>(const Field&)> suggest;

    /// Reports the names in an expression that are unknown. May be unset.
    std::function<void(const std::string& expression, const Reporter&)> check_names;

    /// Lets the user click an object or a place for the field, and later calls back with that. May be unset.
    std::function<void(const Field&, std::function<void(const Value&)>)> pick;

    /// Renames a variable or a tag of the field, and all that names it. May be unset.
    std::function<void(const Field&, const std::string& from, const std::string& to)> rename;

    /// Whether the HUD and the objectives are edited in the form. The project's settings have a tree for lists.
    bool has_record_lists = false;

    /// Gives the level whose objects the form may name, or null. May be unset.
    std::function<const Document*()> document;
};

/// The widget that edits one field. The widget's object name is the field's name.
class FieldEditor : public QWidget {
    Q_OBJECT

public:
    /// Null for a record, and for a field that cannot be edited by itself. `field` must outlive the editor.
    static FieldEditor* create(const Field& field, const FormContext& context);

    /// Shows a value without emitting `edited`.
    virtual void show_value(const Value& value) = 0;

    /// Shows that several objects have different values. Any edit then sets them all.
    virtual void show_mixed(const std::vector<const Value*>& values) = 0;

    /// Gives the focus to the first child widget.
    void start_editing();

    /// Takes in what has been typed but not yet entered.
    virtual void commit() {}

    /// Drops what has been typed but not yet entered.
    virtual void discard() {}

    /// Whether the editor needs the form's whole width, under its label.
    virtual bool is_wide() const { return false; }

Q_SIGNALS:
    /// The user pressed Enter or Escape.
    void typing_ended();

    /// The value is within the field's range, or empty for "use the default". A pair's x or y that is still mixed
    /// is `unchanged_half`.
    void edited(const orrery::Value& value);

protected:
    FieldEditor();
    bool eventFilter(QObject* watched, QEvent* event) override;

    /// Lays out a child, and lets the window's Undo work through it.
    void adopt(QWidget* child);

    virtual void place_pick_button(QToolButton* button);

    /// Gets what the user has clicked on the canvas.
    virtual void take_pick(const Value& value);

private:
    void add_pick_button(const Field& field, const FormContext& context);
};

/// What a choice, a reference or a text with suggestions offers.
std::vector<std::string> options_for(const Field& field, const FormContext& context);

} // namespace orrery::editor
