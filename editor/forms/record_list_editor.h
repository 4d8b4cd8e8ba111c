#pragma once

#include "editor/forms/record_form.h"

#include <QVBoxLayout>

namespace orrery::editor {

/// Edits a short list of records, such as a level's objectives: a framed form for each, and a button to add one.
class RecordListEditor final : public FieldEditor {
public:
    RecordListEditor(const Field& field, FormContext context);

    void show_value(const Value& value) override;
    void show_mixed(const std::vector<const Value*>& /*values*/) override { show_value({List()}); }
    void commit() override;
    bool is_wide() const override { return true; }

private:
    void add_form();
    void change(const std::function<void(List&)>& edit);

    const Field& field_;
    FormContext context_;
    List items_;
    std::vector<RecordForm*> forms_; ///< Each is the child of its frame.
    QVBoxLayout* column_ = new QVBoxLayout;
};

} // namespace orrery::editor
