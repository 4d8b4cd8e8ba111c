#pragma once

#include "editor/forms/record_form.h"

#include <QComboBox>
#include <QFrame>

namespace orrery::editor {

/// One action of a rule: a drop-down for its verb, what the verb acts on, and its other fields underneath.
class ActionRow : public QFrame {
    Q_OBJECT

public:
    ActionRow(std::size_t index, FormContext context);

    void show_action(const Record& action);
    void start_editing();
    void commit();

Q_SIGNALS:
    void verb_chosen(const orrery::Table& table);
    void edited(const orrery::Field& field, const orrery::Value& value);
    void raise_wanted();
    void removal_wanted();
    void typing_ended();

private:
    void rebuild(const Table& table);

    FormContext context_;
    const Table* table_ = nullptr;
    QComboBox* verb_ = new QComboBox;
    QToolButton* more_;
    QHBoxLayout* line_ = new QHBoxLayout;
    QVBoxLayout* column_ = new QVBoxLayout(this);
    FieldEditor* operand_ = nullptr;
    RecordForm* others_ = nullptr;
};

} // namespace orrery::editor
