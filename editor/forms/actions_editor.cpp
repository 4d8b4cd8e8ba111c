#include "editor/forms/actions_editor.h"

#include "editor/document/qt_text.h"
#include "editor/forms/widgets.h"
#include "formats/source/actions.h"

#include <QMenu>

namespace orrery::editor {
namespace {

bool is_draft(const Record& action) {
    const Field& first = action.table().fields.front();
    return first.is_required && action.value(first.name) == Value{std::string()};
}

} // namespace

ActionsEditor::ActionsEditor(FormContext context)
    : context_(std::move(context)),
      add_(make_add_button("add action", tr("Add an action"))),
      mixed_(make_note(tr("%1. Select one trigger to edit its actions.").arg(mixed_text()))) {
    setObjectName(to_qt(key::actions.name));
    column_->setSpacing(3);
    static_cast<QBoxLayout*>(layout())->addLayout(column_);
    column_->addWidget(add_, 0, Qt::AlignLeft);
    column_->addWidget(mixed_);
    connect(add_, &QToolButton::clicked, this, [this] {
        commit();
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (const Table& table : action_tables()) {
            menu->addAction(
                tr("%1: %2").arg(to_qt(table.fields.front().key), help_text(table.help).section('.', 0, 0)), this,
                [this, &table] { add_action(table); });
        }
        menu->popup(add_->mapToGlobal(add_->rect().bottomLeft()));
    });
}

Record ActionsEditor::blank_action(const Table& table, Position position) const {
    Record action(table, position);
    for (const Field& field : table.fields) {
        if (field.is_place()) {
            action.set(field.name, {first_destination_});
        } else if (field.is_required && field.role == Role::Expression) {
            action.set(field.name, {std::string("1")});
        } else if (&field == &table.fields.front()) {
            action.set(field.name, field.fallback);
        }
    }
    return action;
}

void ActionsEditor::add_action(const Table& table) {
    items_.push_back({blank_action(table)});
    store();
    if (!rows_.empty()) {
        rows_.back()->start_editing();
    }
}

/// What the old verb acted on stays, if the new one takes the same kind of thing.
void ActionsEditor::set_verb(std::size_t index, const Table& table) {
    Record& action = items_.at(index).shown;
    if (&action.table() == &table) {
        return;
    }
    const Field& old_first = action.table().fields.front();
    const Field& first = table.fields.front();
    Record changed = blank_action(table, action.position()); // By its position, it keeps its comments.
    if (first.kind == old_first.kind && first.role == old_first.role) {
        changed.set(first.name, action.value(old_first.name));
    }
    changed.set(key::custom, action.value(key::custom));
    action = std::move(changed);
    store();
}

List ActionsEditor::stored_actions() const {
    List actions;
    for (const Item& item : items_) {
        if (item.stored) {
            actions.push_back({*item.stored});
        }
    }
    return actions;
}

void ActionsEditor::store() {
    for (Item& item : items_) {
        item.stored = is_draft(item.shown) ? item.stored : item.shown;
    }
    show_items();
    const List actions = stored_actions();
    Q_EMIT edited(actions.empty() ? Value{} : Value{actions});
}

void ActionsEditor::add_row() {
    const std::size_t index = rows_.size();
    ActionRow* row = rows_.emplace_back(new ActionRow(index, context_));
    column_->insertWidget(static_cast<int>(index), row);
    row->show();
    connect(row, &ActionRow::typing_ended, this, &FieldEditor::typing_ended);
    connect(row, &ActionRow::verb_chosen, this, [this, index](const Table& table) { set_verb(index, table); });
    connect(row, &ActionRow::edited, this, [this, index](const Field& field, const Value& value) {
        items_.at(index).shown.set(field.name, value);
        store();
    });
    connect(row, &ActionRow::raise_wanted, this, [this, index] {
        commit();
        std::swap(items_.at(index), items_.at(index - 1));
        store();
    });
    connect(row, &ActionRow::removal_wanted, this, [this, index] {
        commit();
        items_.erase(items_.begin() + static_cast<std::ptrdiff_t>(index));
        store();
    });
}

void ActionsEditor::show_items() {
    for (; rows_.size() > items_.size(); rows_.pop_back()) {
        rows_.back()->disconnect(this);
        rows_.back()->hide();
        rows_.back()->deleteLater();
    }
    while (rows_.size() < items_.size()) {
        add_row();
    }
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        rows_[index]->show_action(items_[index].shown);
    }
}

void ActionsEditor::show_value(const Value& value) {
    add_->show();
    mixed_->hide();
    const bool has_draft = std::ranges::any_of(items_, is_draft, &Item::shown);
    if (!has_draft || value.as<List>() != stored_actions()) {
        items_.clear();
        for (const Value& action : value.as<List>()) {
            items_.push_back({action.as<Record>(), action.as<Record>()});
        }
        show_items();
    }
}

void ActionsEditor::show_mixed(const std::vector<const Value*>& /*values*/) {
    items_.clear();
    show_items();
    add_->hide();
    mixed_->show();
}

void ActionsEditor::commit() {
    for (ActionRow* row : std::vector(rows_)) {
        row->commit();
    }
}

void ActionsEditor::discard() {
    std::erase_if(items_, [](const Item& item) { return !item.stored; });
    for (Item& item : items_) {
        item.shown = item.stored.value();
    }
    show_items();
}

} // namespace orrery::editor
