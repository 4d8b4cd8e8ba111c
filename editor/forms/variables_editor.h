#pragma once

#include "editor/document/variable_list.h"
#include "editor/forms/field_editor.h"

#include <QVBoxLayout>

namespace orrery::editor {

/// A row for each variable, with its name and its first value.
class VariablesEditor final : public FieldEditor {
public:
    VariablesEditor(const Field& field, FormContext context);

    void show_value(const Value& value) override;
    /// Only a level or a project has variables, and there is one at a time.
    void show_mixed(const std::vector<const Value*>& values) override { show_value(*values.front()); }
    void commit() override;
    bool is_wide() const override { return true; }

private:
    struct Row {
        QWidget* line = nullptr;
        FieldEditor* name = nullptr;
        FieldEditor* start = nullptr;
    };

    void add_row();
    void add_variable();
    void change(const std::function<void(VariableList&)>& edit);

    const Field& field_;
    FormContext context_;
    VariableList variables_{Value{}};
    std::vector<Row> rows_;
    QVBoxLayout* column_ = new QVBoxLayout;
};

} // namespace orrery::editor
