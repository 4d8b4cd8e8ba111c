#include "editor/forms/record_form.h"

#include "editor/document/qt_text.h"
#include "editor/forms/rule_form.h"
#include "editor/forms/widgets.h"
#include "formats/io/text.h"

#include <QApplication>

namespace orrery::editor {

std::vector<const Field*> fields_of(const Table& table) {
    std::vector<const Field*> fields;
    std::ranges::transform(table.fields, std::back_inserter(fields), [](const Field& field) { return &field; });
    return fields;
}

RecordForm::RecordForm(const std::vector<const Field*>& fields, const FormContext& context, QWidget* parent)
    : QWidget(parent), wanted_(fields) {
    grid_->setContentsMargins({});
    grid_->setColumnStretch(1, 1);
    grid_->setVerticalSpacing(6);
    const bool is_rule = std::ranges::any_of(fields, [](const Field* field) { return !field->variants.empty(); });
    for (const Field* field : fields) {
        if (is_rule && RuleForm::covers(*field)) {
            add_rule(fields, context);
        } else if (FieldEditor* const editor = FieldEditor::create(*field, context)) {
            add_row(*field, *editor);
        } else if (field->kind == FieldKind::Record && !field->is_list) {
            add_group(*field, context);
        }
    }
}

void RecordForm::add_row(const Field& field, FieldEditor& editor) {
    auto* label = new QLabel(as_title(field.key));
    const std::string range = field.unit.empty()
                                  ? ""
                                  : fmt::format(" From {} to {} {}.", format_number(field.range.least),
                                                format_number(field.range.most), field.unit);
    label->setToolTip(field.help.empty() && range.empty() ? QString()
                                                          : plain_tool_tip(help_text(field.help + range)));
    editor.setToolTip(label->toolTip());

    QToolButton* reset = make_icon_button("undo", "reset " + editor.objectName(), tr("Back to the default"));
    auto* stand_in = new QToolButton;
    stand_in->setObjectName("set " + editor.objectName());
    stand_in->setText('(' + help_text(field.fallback_note) + ')');
    stand_in->setToolTip(tr("Click to set a value"));
    stand_in->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const std::size_t index = rows_.size();
    rows_.push_back({&field, &editor, reset, stand_in, label});

    const int line = grid_->rowCount();
    const Qt::Alignment top = field.is_list && field.kind != FieldKind::Choice ? Qt::AlignTop : Qt::Alignment();
    label->setMinimumHeight(reset->sizeHint().height());
    grid_->addWidget(label, line, 0, top);
    grid_->addWidget(reset, line, 2, top);
    grid_->addWidget(stand_in, line, 1);
    if (editor.is_wide()) {
        grid_->addWidget(&editor, line + 1, 0, 1, 3);
    } else {
        grid_->addWidget(&editor, line, 1);
    }
    grid_->setColumnMinimumWidth(2, reset->sizeHint().width());

    connect(&editor, &FieldEditor::edited, this, [this, &field](const Value& value) { edit(field, value); });
    connect(&editor, &FieldEditor::typing_ended, this, &RecordForm::typing_ended);
    connect(stand_in, &QToolButton::clicked, this, [this, &field, &editor, index] {
        // Focus the editor before hiding the button, or the focus would pass to the next row.
        editor.show();
        editor.start_editing();
        edit(field, Value(rows_[index].first_value));
    });
    connect(reset, &QToolButton::clicked, this, [this, &field, index] {
        if (rows_[index].is_overridden) {
            Q_EMIT reverted(field);
        } else {
            edit(field, {});
        }
    });
}

void RecordForm::add_group(const Field& field, const FormContext& context) {
    std::vector<const Field*> fields = fields_of(*field.table);
    std::erase(fields, field.table->find(key::custom));
    auto* form = new RecordForm(fields, context);
    form->setObjectName(to_qt(field.name));
    form->setContentsMargins(12, 0, 0, 0);
    auto* fold = new QToolButton;
    fold->setObjectName("fold " + form->objectName());
    fold->setText(as_title(field.key));
    fold->setToolTip(plain_tool_tip(help_text(field.help)));
    fold->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    fold->setArrowType(Qt::RightArrow);
    fold->setIconSize({10, 10});
    fold->setAutoRaise(true);
    grid_->addWidget(fold, grid_->rowCount(), 0, 1, 3, Qt::AlignLeft);
    grid_->addWidget(form, grid_->rowCount(), 0, 1, 3);
    form->hide();

    const std::size_t index = groups_.size();
    groups_.push_back({&field, form, fold, Record(*field.table)});
    connect(fold, &QToolButton::clicked, form, [fold, form] {
        fold->setArrowType(form->isHidden() ? Qt::DownArrow : Qt::RightArrow);
        form->setHidden(!form->isHidden());
    });
    connect(form, &RecordForm::typing_ended, this, &RecordForm::typing_ended);
    connect(form, &RecordForm::edited, this,
            [this, &field, index](const Field& inner, const Value& value, Gesture gesture) {
                Record record = groups_[index].shown;
                record.set(inner.name, value);
                Q_EMIT edited(field, record.entries().empty() ? Value{} : Value{record}, gesture);
            });
}

void RecordForm::add_rule(const std::vector<const Field*>& fields, const FormContext& context) {
    if (rule_ == nullptr) {
        rule_ = new RuleForm(fields, context);
        grid_->addWidget(rule_, grid_->rowCount(), 0, 1, 3);
        connect(rule_, &RuleForm::edited, this, &RecordForm::edit);
        connect(rule_, &RuleForm::typing_ended, this, &RecordForm::typing_ended);
    }
}

bool RecordForm::is_wanted(const Field& field, const QWidget& editor) const {
    return std::ranges::count(wanted_, &field) > 0 || editor.isAncestorOf(QApplication::focusWidget());
}

void RecordForm::show_row(Row& row, const std::vector<const Record*>& records, const Record* defaults) const {
    const Field& field = *row.field;
    if (!is_wanted(field, *row.editor)) {
        for (QWidget* widget : std::initializer_list<QWidget*>{row.label, row.editor, row.reset, row.stand_in}) {
            widget->hide();
        }
        return;
    }
    std::vector<const Value*> values;
    std::ranges::transform(records, std::back_inserter(values),
                           [&](const Record* record) { return &record->value(field.name); });
    const Value& value = *values.front();
    const auto set_count =
        std::ranges::count_if(records, [&](const Record* record) { return record->is_set(field.name); });
    const bool is_set = set_count > 0;
    // A field with a `fallback_note` has a computed default, not the one in the table.
    const bool has_note = !field.fallback_note.empty();
    const bool is_mixed =
        (has_note && is_set && set_count < std::ssize(records)) ||
        std::ranges::any_of(values, [&](const Value* other) { return other != &value && *other != value; });
    const bool is_numeric =
        field.kind == FieldKind::Number || field.kind == FieldKind::Integer || field.kind == FieldKind::Pair;
    const bool is_stand_in = !is_set && is_numeric && !field.is_list && has_note;
    row.first_value = defaults != nullptr ? defaults->value(field.name) : field.fallback;
    if (is_mixed) {
        row.editor->show_mixed(values);
    } else {
        row.editor->show_value(is_set ? value : row.first_value);
    }
    row.label->show();
    row.reset->setVisible(is_set && !field.is_required && field.role != Role::Points &&
                          field.role != Role::Variables && field.kind != FieldKind::Record &&
                          (is_mixed || value != row.first_value || has_note));
    if (is_stand_in && row.editor->isAncestorOf(QApplication::focusWidget())) {
        row.stand_in->show();
        row.stand_in->setFocus();
    }
    row.editor->setVisible(!is_stand_in);
    row.stand_in->setVisible(is_stand_in);
}

void RecordForm::show_records(const std::vector<const Record*>& records, const Record* defaults) {
    for (Row& row : rows_) {
        show_row(row, records, defaults);
    }
    if (rule_ != nullptr) {
        rule_->show_triggers(records);
    }
    for (Group& group : groups_) {
        const std::string& name = group.field->name;
        group.shown = records.front()->record(name);
        if (std::ranges::any_of(group.form->rows_,
                                [this](const Row& row) { return std::ranges::count(wanted_, row.field) > 0; })) {
            group.form->show_only(wanted_);
        }
        group.form->show_records({&group.shown}, defaults != nullptr ? &defaults->record(name) : nullptr);
        if (!std::exchange(group.has_been_shown, true) && (name != key::loadout || records.front()->is_set(name))) {
            group.fold->click();
        }
        group.fold->setVisible(is_wanted(*group.field, *group.form));
        group.form->setVisible(!group.fold->isHidden() && group.fold->arrowType() == Qt::DownArrow);
    }
}

void RecordForm::mark_overridden(const std::set<std::string>& names) {
    for (Row& row : rows_) {
        const bool is_overridden = names.contains(row.field->name);
        if (std::exchange(row.is_overridden, is_overridden) != is_overridden) {
            QFont font;
            font.setBold(is_overridden);
            row.label->setFont(font);
            row.label->setForegroundRole(is_overridden ? QPalette::Link : QPalette::WindowText);
            row.reset->setToolTip(is_overridden ? tr("Back to the prefab's value") : tr("Back to the default"));
        }
        if (is_overridden) {
            row.reset->setVisible(!row.label->isHidden());
        }
    }
}

void RecordForm::commit() {
    for (const Row& row : rows_) {
        row.editor->commit();
    }
    for (const Group& group : groups_) {
        group.form->commit();
    }
    if (rule_ != nullptr) {
        rule_->commit();
    }
}

void RecordForm::end_burst() {
    burst_.end();
    if (rule_ != nullptr) {
        rule_->discard();
    }
}

void RecordForm::retire() {
    blockSignals(true);
    hide();
    deleteLater();
}

void RecordForm::edit(const Field& field, const Value& value) {
    const bool holds_prose = field.is_prose || (field.kind == FieldKind::Record && field.variants.empty());
    const bool comes_in_bursts = field.kind == FieldKind::Number || field.kind == FieldKind::Integer || holds_prose;
    if (&field != last_edited_ || !comes_in_bursts || value.is_empty()) {
        burst_.end();
    }
    last_edited_ = &field;
    Q_EMIT edited(field, value, burst_.gesture());
}

} // namespace orrery::editor
