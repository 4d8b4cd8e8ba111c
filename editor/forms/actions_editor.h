#pragma once

#include "editor/forms/action_row.h"

namespace orrery::editor {

/// Edits a trigger's `do`. An action that lacks what its verb acts on could not be read back, so it stays a draft
/// in the form until it has that.
class ActionsEditor final : public FieldEditor {
public:
    explicit ActionsEditor(FormContext context);

    void show_value(const Value& value) override;
    void show_mixed(const std::vector<const Value*>& values) override;
    void commit() override;
    void discard() override;

    /// Where a new `move` leads.
    void set_first_destination(Pair place) { first_destination_ = place; }

private:
    struct Item {
        Record shown;
        std::optional<Record> stored; ///< Differs from `shown` while that is a draft.
    };

    List stored_actions() const;
    Record blank_action(const Table& table, Position position = {}) const;
    void add_action(const Table& table);
    void set_verb(std::size_t index, const Table& table);
    void add_row();
    void show_items();
    void store();

    FormContext context_;
    Pair first_destination_;
    std::vector<Item> items_;
    std::vector<ActionRow*> rows_;
    QVBoxLayout* column_ = new QVBoxLayout;
    QToolButton* add_;
    QLabel* mixed_;
};

} // namespace orrery::editor
