#pragma once

#include "editor/forms/actions_editor.h"

namespace orrery::editor {

/// A trigger as a sentence: when its event happens, and if a condition holds, do some actions.
class RuleForm : public QWidget {
    Q_OBJECT

public:
    /// Whether the sentence has a place for a trigger's field.
    static bool covers(const Field& field);

    /// `fields` has all that the sentence covers, and they outlive the form.
    RuleForm(const std::vector<const Field*>& fields, const FormContext& context);

    void show_triggers(const std::vector<const Record*>& triggers);
    void commit();

    /// Drops what has not been taken in. Call this when the form moves to other triggers.
    void discard();

Q_SIGNALS:
    void edited(const orrery::Field& field, const orrery::Value& value);
    void typing_ended();

private:
    FieldEditor* add_editor(const Field& field, FieldEditor* editor);

    std::vector<std::pair<const Field*, FieldEditor*>> editors_;

    // Copies of the table's rows, whose notes say what an empty box means.
    Field target_field_;
    Field condition_field_;

    FieldEditor* target_ = nullptr;
    FieldEditor* time_ = nullptr;
    ActionsEditor* actions_;
};

} // namespace orrery::editor
