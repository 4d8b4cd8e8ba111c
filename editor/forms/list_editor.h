#pragma once

#include "editor/forms/field_editor.h"

#include <QToolButton>
#include <QVBoxLayout>

namespace orrery::editor {

/// Edits a list of anything but records: a row for each item, to move up or remove, and a button to add one.
class ListEditor final : public FieldEditor {
public:
    ListEditor(const Field& field, FormContext context);

    void show_value(const Value& value) override;
    void show_mixed(const std::vector<const Value*>& values) override;
    void commit() override;

protected:
    void place_pick_button(QToolButton* button) override;

    /// Adds the object to the list.
    void take_pick(const Value& value) override;

private:
    void add_row();
    QToolButton* make_rename_button(std::ptrdiff_t index);
    void change(const std::function<void(List&)>& edit);
    std::optional<Value> new_item() const;

    const Field& field_;
    Field item_field_;
    FormContext context_;
    List items_;
    std::vector<FieldEditor*> editors_;
    QVBoxLayout* rows_ = new QVBoxLayout;
    QHBoxLayout* last_row_ = new QHBoxLayout;
    QToolButton* add_;
    QToolButton* unify_ = new QToolButton; ///< Replaces the other widgets while the values are mixed.
};

} // namespace orrery::editor
