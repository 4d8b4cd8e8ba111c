#include "editor/forms/record_list_editor.h"

#include "editor/document/first_items.h"
#include "editor/document/qt_text.h"
#include "editor/forms/widgets.h"
#include "formats/source/own_game.h"

#include <QFrame>

namespace orrery::editor {
namespace {

/// A built-in part of the HUD can only be moved or hidden.
std::vector<const Field*> fields_in_use(const Record& item) {
    const bool is_builtin_part = item.has(key::show) && !is_readout(item);
    std::vector<const Field*> fields = fields_of(item.table());
    std::erase_if(fields, [&](const Field* field) {
        const bool is_for_all =
            field->name == key::show || field->name == key::hud_place || field->name == key::hidden;
        return field->name == key::custom || (is_builtin_part && !is_for_all && !item.is_set(field->name));
    });
    return fields;
}

} // namespace

RecordListEditor::RecordListEditor(const Field& field, FormContext context)
    : field_(field), context_(std::move(context)) {
    QToolButton* add = make_add_button("add " + to_qt(field.name), tr("Add"));
    column_->setSpacing(4);
    column_->addWidget(add, 0, Qt::AlignLeft);
    static_cast<QBoxLayout*>(layout())->addLayout(column_);
    connect(add, &QToolButton::clicked, this, [this] {
        commit();
        change([this](List& items) { items.push_back({first_item_of(field_)}); });
    });
}

void RecordListEditor::change(const std::function<void(List&)>& edit) {
    List items = items_;
    edit(items);
    Q_EMIT edited(items.empty() ? Value{} : Value{items});
}

void RecordListEditor::add_form() {
    const std::ptrdiff_t index = std::ssize(forms_);
    const QString name = QString("%1 %2").arg(to_qt(field_.name)).arg(index);
    RecordForm* form = forms_.emplace_back(new RecordForm(fields_of(*field_.table), context_));
    QToolButton* raise = make_icon_button("up", "raise " + name, tr("Move it up"));
    QToolButton* remove = make_icon_button("close", "remove " + name, tr("Remove it"));
    raise->setEnabled(index > 0);

    auto* frame = new QFrame;
    frame->setFrameShape(QFrame::StyledPanel);
    auto* grid = new QGridLayout(frame);
    grid->setContentsMargins(6, 2, 2, 6);
    grid->setSpacing(0);
    grid->setColumnStretch(0, 1);
    grid->addWidget(make_note(QString("%1 %2").arg(as_title(field_.table->name)).arg(index + 1)), 0, 0);
    grid->addWidget(raise, 0, 1);
    grid->addWidget(remove, 0, 2);
    grid->addWidget(form, 1, 0, 1, 3);
    column_->insertWidget(static_cast<int>(index), frame);
    frame->show();

    connect(form, &RecordForm::typing_ended, this, &FieldEditor::typing_ended);
    connect(form, &RecordForm::edited, this, [this, index](const Field& field, const Value& value) {
        change([&](List& items) {
            Record item = items.begin()[index].as<Record>();
            item.set(field.name, value);
            items.begin()[index].data = Value{std::move(item)}.data; // By its position, it keeps its comments.
        });
    });
    connect(raise, &QToolButton::clicked, this, [this, index] {
        commit();
        change([index](List& items) { std::swap(items.begin()[index], items.begin()[index - 1]); });
    });
    connect(remove, &QToolButton::clicked, this, [this, index] {
        commit();
        change([index](List& items) { items.erase(items.begin() + index); });
    });
}

void RecordListEditor::show_value(const Value& value) {
    items_ = value.as<List>();
    for (; forms_.size() > items_.size(); forms_.pop_back()) {
        forms_.back()->disconnect(this);
        forms_.back()->parentWidget()->hide();
        forms_.back()->parentWidget()->deleteLater();
    }
    while (forms_.size() < items_.size()) {
        add_form();
    }
    for (std::size_t index = 0; index < forms_.size(); ++index) {
        const auto& item = items_[index].as<Record>();
        forms_[index]->show_only(fields_in_use(item));
        forms_[index]->show_records({&item}, nullptr);
    }
}

void RecordListEditor::commit() {
    for (RecordForm* form : std::vector(forms_)) {
        form->commit();
    }
}

} // namespace orrery::editor
