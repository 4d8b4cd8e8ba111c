#include "editor/forms/list_editor.h"

#include "editor/document/qt_text.h"
#include "editor/document/rule_words.h"
#include "editor/forms/dialogs.h"
#include "editor/forms/widgets.h"

#include <QPointer>
#include <QToolTip>

namespace orrery::editor {
namespace {

/// A longer list is edited on the canvas, or as text.
constexpr std::size_t most_list_rows = 100;

Field item_field_of(Field list) {
    list.is_list = false;
    list.is_required = true;
    list.fallback_note.clear();
    const double blank = std::clamp(0.0, list.range.least, list.range.most);
    const std::map<FieldKind, Value> blanks{{FieldKind::Flag, {false}},
                                            {FieldKind::Integer, {blank}},
                                            {FieldKind::Number, {blank}},
                                            {FieldKind::Pair, {Pair{blank, blank}}}};
    list.fallback = blanks.contains(list.kind) ? blanks.at(list.kind) : Value{std::string()};
    return list;
}

} // namespace

ListEditor::ListEditor(const Field& field, FormContext context)
    : field_(field),
      item_field_(item_field_of(field)),
      context_(std::move(context)),
      add_(make_add_button("add", tr("Add"))) {
    rows_->setSpacing(2);
    static_cast<QBoxLayout*>(layout())->addLayout(rows_);
    last_row_->addWidget(add_);
    last_row_->addStretch();
    rows_->addLayout(last_row_);
    unify_->setObjectName("make alike");
    unify_->setText(tr("%1: make them alike").arg(mixed_text()));
    unify_->setToolTip(tr("Gives each object every item that any of them has"));
    rows_->addWidget(unify_, 0, Qt::AlignLeft);
    connect(unify_, &QToolButton::clicked, this, [this] { change([](List& /*items*/) {}); });
    connect(add_, &QToolButton::clicked, this, [this] {
        commit();
        if (const std::optional<Value> item = new_item()) {
            change([&](List& items) { items.push_back(*item); });
        } else {
            QToolTip::showText(add_->mapToGlobal(add_->rect().bottomLeft()),
                               tr("There is no other %1 to add.").arg(to_qt(noun_for(field_.referent))), add_);
        }
    });
}

void ListEditor::place_pick_button(QToolButton* button) {
    button->setToolTip(tr("Pick one to add on the canvas"));
    last_row_->insertWidget(1, button);
}

void ListEditor::take_pick(const Value& value) {
    if (std::ranges::count(items_, value) == 0) {
        change([&](List& items) { items.push_back(value); });
    }
}

/// The first option that the list lacks, or else one like the last.
std::optional<Value> ListEditor::new_item() const {
    for (const std::string& option : options_for(item_field_, context_)) {
        if (std::ranges::count(items_, Value{option}) == 0) {
            return Value{option};
        }
    }
    if (field_.kind == FieldKind::Text) {
        return Value{fmt::format("item {}", items_.size() + 1)};
    }
    if (field_.kind == FieldKind::Reference || (field_.kind == FieldKind::Choice && items_.empty())) {
        return std::nullopt;
    }
    return items_.empty() ? item_field_.fallback : items_.back();
}

void ListEditor::change(const std::function<void(List&)>& edit) {
    List items = items_;
    edit(items);
    const bool is_default = items.empty() && !field_.is_required && field_.fallback.as<List>().empty();
    Q_EMIT edited(is_default ? Value{} : Value{items});
}

void ListEditor::add_row() {
    const std::ptrdiff_t index = std::ssize(editors_);
    FieldEditor* editor = editors_.emplace_back(create(item_field_, context_));
    editor->setObjectName(QString("item %1").arg(index));
    QToolButton* raise = make_icon_button("up", QString("raise %1").arg(index), tr("Move it up"));
    QToolButton* remove = make_icon_button("close", QString("remove %1").arg(index), tr("Remove it"));
    raise->setEnabled(index > 0);
    editor->layout()->addWidget(raise);
    if (holds_tags(field_) && context_.rename) { // The order of tags means nothing.
        raise->hide();
        editor->layout()->addWidget(make_rename_button(index));
    }
    editor->layout()->addWidget(remove);
    rows_->insertWidget(static_cast<int>(index), editor);

    connect(editor, &FieldEditor::typing_ended, this, &FieldEditor::typing_ended);
    connect(editor, &FieldEditor::edited, this,
            [this, index](const Value& value) { change([&](List& items) { items.begin()[index] = value; }); });
    connect(raise, &QToolButton::clicked, this, [this, index] {
        change([&](List& items) { std::swap(items.begin()[index], items.begin()[index - 1]); });
    });
    connect(remove, &QToolButton::clicked, this,
            [this, index] { change([&](List& items) { items.erase(items.begin() + index); }); });
}

QToolButton* ListEditor::make_rename_button(std::ptrdiff_t index) {
    QToolButton* button = make_icon_button("font", QString("rename %1").arg(index),
                                           tr("Rename this tag on every object, and in every rule"));
    connect(button, &QToolButton::clicked, this, [this, index] {
        commit();
        const std::string tag = items_.begin()[index].as<std::string>();
        const QPointer self(this); // The file may be reloaded while the dialog is open.
        if (const std::optional<QString> name = ask_for_name(window(), tr("Rename Tag"), tr("Rename"), to_qt(tag));
            name && self) {
            context_.rename(field_, tag, name->toStdString());
        }
    });
    return button;
}

void ListEditor::show_value(const Value& value) {
    items_ = value.as<List>();
    add_->show();
    unify_->hide();
    const std::size_t rows = std::min(items_.size(), most_list_rows);
    while (editors_.size() > rows) {
        editors_.back()->disconnect(this);
        editors_.back()->hide();
        editors_.back()->deleteLater();
        editors_.pop_back();
    }
    while (editors_.size() < rows) {
        add_row();
    }
    for (std::size_t index = 0; index < rows; ++index) {
        editors_[index]->show_value(items_[index]);
    }
    add_->setText(items_.size() > rows ? tr("Add to %1 more").arg(items_.size() - rows) : tr("Add"));
}

void ListEditor::show_mixed(const std::vector<const Value*>& values) {
    show_value({List()});
    for (const Value* value : values) {
        for (const Value& item : value->as<List>()) {
            if (std::ranges::count(items_, item) == 0) {
                items_.push_back(item);
            }
        }
    }
    add_->hide();
    unify_->show();
}

void ListEditor::commit() {
    for (FieldEditor* editor : std::vector(editors_)) {
        editor->commit();
    }
}

} // namespace orrery::editor
