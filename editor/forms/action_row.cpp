#include "editor/forms/action_row.h"

#include "editor/document/qt_text.h"
#include "editor/forms/widgets.h"
#include "formats/source/actions.h"

namespace orrery::editor {
namespace {

/// A table's first field, with one line for any text.
const Field& operand_field_of(const Table& table) {
    static std::map<const Table*, Field> fields;
    Field& field = fields.try_emplace(&table, table.fields.front()).first->second;
    field.fallback_note = table.fields.front().is_prose ? QObject::tr("What it says").toStdString() : "";
    field.is_prose = false;
    return field;
}

} // namespace

ActionRow::ActionRow(std::size_t index, FormContext context)
    : context_(std::move(context)),
      more_(make_icon_button("settings", QString("more %1").arg(index), tr("Its style and duration"))) {
    setObjectName(QString("action %1").arg(index));
    setFrameShape(StyledPanel);
    for (const Table& table : action_tables()) {
        verb_->addItem(to_qt(table.fields.front().key));
        verb_->setItemData(verb_->count() - 1, help_text(table.help), Qt::ToolTipRole);
    }
    verb_->setObjectName(QString("verb %1").arg(index));
    verb_->setMaxVisibleItems(verb_->count());
    verb_->setFocusPolicy(Qt::StrongFocus);
    more_->setCheckable(true);
    QToolButton* raise = make_icon_button("up", QString("raise action %1").arg(index), tr("Do it earlier"));
    QToolButton* remove = make_icon_button("close", QString("remove action %1").arg(index), tr("Remove it"));
    raise->setEnabled(index > 0);
    line_->setSpacing(0);
    line_->addWidget(verb_);
    line_->addSpacing(4);
    line_->addStretch();
    for (QToolButton* button : {more_, raise, remove}) {
        line_->addWidget(button);
    }
    column_->setContentsMargins(4, 4, 2, 4);
    column_->setSpacing(4);
    column_->addLayout(line_);

    connect(verb_, &QComboBox::activated, this,
            [this](int chosen) { Q_EMIT verb_chosen(action_tables()[static_cast<std::size_t>(chosen)]); });
    connect(more_, &QToolButton::toggled, this, [this](bool is_open) { others_->setVisible(is_open); });
    connect(raise, &QToolButton::clicked, this, &ActionRow::raise_wanted);
    connect(remove, &QToolButton::clicked, this, &ActionRow::removal_wanted);
}

void ActionRow::rebuild(const Table& table) {
    if (operand_ != nullptr) {
        operand_->disconnect(this);
        operand_->hide();
        operand_->deleteLater();
        others_->retire();
    }
    const Field& first = table.fields.front();
    operand_ = FieldEditor::create(operand_field_of(table), context_);
    operand_->setToolTip(plain_tool_tip(help_text(table.help)));
    if (first.is_prose) {
        column_->addWidget(operand_);
    } else {
        line_->insertWidget(2, operand_, 1);
    }
    operand_->show();
    std::vector<const Field*> others = fields_of(table);
    std::erase_if(others, [&](const Field* field) { return field == &first || field->name == key::custom; });
    others_ = new RecordForm(others, context_);
    others_->setContentsMargins(6, 0, 0, 0);
    column_->addWidget(others_);
    const bool folds = first.is_prose && !others.empty();
    more_->setChecked(false);
    more_->setVisible(folds);
    others_->setVisible(!others.empty() && !folds);

    connect(operand_, &FieldEditor::edited, this, [this, &first](const Value& value) {
        Q_EMIT edited(first, value.is_empty() ? first.fallback : value); // The first key is the verb.
    });
    connect(others_, &RecordForm::edited, this, &ActionRow::edited);
    connect(operand_, &FieldEditor::typing_ended, this, &ActionRow::typing_ended);
    connect(others_, &RecordForm::typing_ended, this, &ActionRow::typing_ended);
}

void ActionRow::show_action(const Record& action) {
    if (std::exchange(table_, &action.table()) != &action.table()) {
        rebuild(*table_);
    }
    verb_->setCurrentIndex(static_cast<int>(verb_of(action)));
    operand_->show_value(action.value(table_->fields.front().name));
    others_->show_records({&action}, nullptr);
}

void ActionRow::start_editing() {
    operand_->start_editing();
}

void ActionRow::commit() {
    operand_->commit();
    others_->commit();
}

} // namespace orrery::editor
