#pragma once

#include "editor/document/commands.h"
#include "editor/forms/field_editor.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace orrery::editor {

class RuleForm;

/// A row for each of some fields, showing one record or several at once. A record in it is a group that folds, and
/// a trigger's rule is a sentence.
class RecordForm : public QWidget {
    Q_OBJECT

public:
    /// The fields must outlive the form. A field that has no editor gets no row.
    RecordForm(const std::vector<const Field*>& fields, const FormContext& context, QWidget* parent = nullptr);

    /// Hides the other rows from the next `show_records` on. Rows are reused, and the one with the focus stays.
    /// A group shows all its rows, unless `fields` has some of them.
    void show_only(std::vector<const Field*> fields) { wanted_ = std::move(fields); }

    /// `defaults`, which may be null, overrides the table's defaults for the fields that are not set.
    void show_records(const std::vector<const Record*>& records, const Record* defaults);

    /// Makes the rows of those fields stand out, and has their buttons emit `reverted`. Call it after each
    /// `show_records` of a prefab's member.
    void mark_overridden(const std::set<std::string>& names);

    /// Takes in what has been typed but not yet entered.
    void commit();

    /// Makes the next edit a new undo step, and drops a rule's drafts. Call this when the form moves to other
    /// records.
    void end_burst();

    /// Stops the form's signals, and deletes it once the current event has been handled.
    void retire();

Q_SIGNALS:
    /// An empty value resets the field. A burst of steps or keys in one field shares a gesture.
    void edited(const orrery::Field& field, const orrery::Value& value, orrery::editor::Gesture gesture);

    /// The user wants the prefab's value again.
    void reverted(const orrery::Field& field);

    /// The user pressed Enter or Escape in a field.
    void typing_ended();

private:
    struct Row {
        const Field* field = nullptr;
        FieldEditor* editor = nullptr;
        QToolButton* reset = nullptr;
        QToolButton* stand_in = nullptr; ///< Shown for an unset number whose default is no fixed value.
        QLabel* label = nullptr;
        Value first_value; ///< What the stand-in sets.
        bool is_overridden = false;
    };

    struct Group {
        const Field* field = nullptr;
        RecordForm* form = nullptr;
        QToolButton* fold = nullptr;
        Record shown;
        bool has_been_shown = false;
    };

    void add_row(const Field& field, FieldEditor& editor);
    bool is_wanted(const Field& field, const QWidget& editor) const;
    void show_row(Row& row, const std::vector<const Record*>& records, const Record* defaults) const;
    void add_group(const Field& field, const FormContext& context);
    void add_rule(const std::vector<const Field*>& fields, const FormContext& context);
    void edit(const Field& field, const Value& value);

    QGridLayout* grid_ = new QGridLayout(this);
    std::vector<const Field*> wanted_;
    std::vector<Row> rows_;
    std::vector<Group> groups_;
    RuleForm* rule_ = nullptr;
    const Field* last_edited_ = nullptr;
    Burst burst_{std::chrono::milliseconds(800)};
};

std::vector<const Field*> fields_of(const Table& table);

} // namespace orrery::editor
