#include "editor/forms/field_editor.h"

#include "editor/document/qt_text.h"
#include "editor/document/values.h"
#include "editor/forms/expression_editor.h"
#include "editor/forms/list_editor.h"
#include "editor/forms/name_editor.h"
#include "editor/forms/number_box.h"
#include "editor/forms/option_editor.h"
#include "editor/forms/record_list_editor.h"
#include "editor/forms/variables_editor.h"
#include "editor/forms/widgets.h"
#include "formats/source/actions.h"
#include "formats/source/names.h"
#include "formats/source/own_game.h"
#include "formats/source/record_reader.h"
#include "formats/source/yaml_format.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QCompleter>
#include <QGridLayout>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPointer>
#include <QToolTip>

namespace orrery::editor {
namespace {

class FlagEditor final : public FieldEditor {
public:
    explicit FlagEditor(const Field& field) {
        adopt(box_);
        connect(box_, &QCheckBox::clicked, this, [this, &field](bool is_on) {
            Q_EMIT edited(field.fallback == Value{is_on} && !field.is_required ? Value{} : Value{is_on});
        });
    }

    void show_value(const Value& value) override {
        box_->setCheckState(value.as<bool>() ? Qt::Checked : Qt::Unchecked);
        box_->setTristate(false);
        box_->setText({});
    }

    void show_mixed(const std::vector<const Value*>& /*values*/) override {
        box_->setCheckState(Qt::PartiallyChecked);
        box_->setText(mixed_text());
    }

private:
    QCheckBox* box_ = new QCheckBox;
};

/// One box for a number, or two for a pair.
class NumbersEditor final : public FieldEditor {
public:
    explicit NumbersEditor(const Field& field) {
        for (std::size_t half = 0; half < (field.kind == FieldKind::Pair ? 2 : 1); ++half) {
            NumberBox* box = boxes_.emplace_back(new NumberBox(field));
            box->setAccessibleName(to_qt(field.key + ' ' + field.halves[half]));
            adopt(box);
            connect(box, &NumberBox::valueChanged, this, [this] {
                Q_EMIT edited(boxes_.size() == 2 ? Value{Pair{half_in(*boxes_[0]), half_in(*boxes_[1])}}
                                                 : Value{boxes_[0]->value()});
            });
        }
    }

    void show_value(const Value& value) override {
        if (boxes_.size() == 2) {
            boxes_[0]->show_number(value.as<Pair>().x);
            boxes_[1]->show_number(value.as<Pair>().y);
        } else {
            boxes_[0]->show_number(value.as<double>());
        }
    }

    void show_mixed(const std::vector<const Value*>& values) override {
        if (boxes_.size() == 1) {
            boxes_[0]->show_mixed();
            return;
        }
        for (const auto& [box, half] : {std::pair(boxes_[0], &Pair::x), std::pair(boxes_[1], &Pair::y)}) {
            const auto number_of = [member = half](const Value* value) { return value->as<Pair>().*member; };
            if (std::ranges::count(values, number_of(values.front()), number_of) == std::ssize(values)) {
                box->show_number(number_of(values.front()));
            } else {
                box->show_mixed();
            }
        }
    }

    void commit() override {
        for (NumberBox* box : boxes_) {
            box->interpretText();
        }
    }

    void discard() override {
        for (NumberBox* box : boxes_) {
            box->discard_typing();
        }
    }

private:
    static double half_in(const NumberBox& box) { return box.is_mixed() ? unchanged_half : box.value(); }

    std::vector<NumberBox*> boxes_;
};

class TextEditor final : public FieldEditor {
public:
    TextEditor(const Field& field, const FormContext& context) : field_(field), context_(context) {
        adopt(line_);
        connect(line_, &QLineEdit::editingFinished, this, [this] { take_text(); });
    }

    void show_value(const Value& value) override {
        line_->setPlaceholderText(field_.name == key::custom ? tr("{key: value, …}") : to_qt(field_.fallback_note));
        show_held(to_qt(is_yaml() ? (value.is_empty() ? "" : format_value(value)) : value.as<std::string>()));
    }

    void show_mixed(const std::vector<const Value*>& /*values*/) override {
        line_->setPlaceholderText(mixed_text());
        show_held({});
    }

    void commit() override { take_text(); }
    void discard() override { show_text(*line_, shown_); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::FocusIn && line_->completer() == nullptr) {
            offer_options();
        }
        return FieldEditor::eventFilter(watched, event);
    }

private:
    bool is_yaml() const { return field_.kind == FieldKind::Custom; }

    /// What is being typed stays, unless the value has changed.
    void show_held(const QString& text) {
        if (std::exchange(shown_, text) != text) {
            show_text(*line_, text);
        }
    }

    void offer_options() {
        QStringList options;
        std::ranges::transform(options_for(field_, context_), std::back_inserter(options), to_qt);
        if (!options.isEmpty()) {
            line_->setCompleter(new QCompleter(options, line_));
        }
    }

    void take_text() {
        if (!line_->isModified()) {
            return;
        }
        const std::string text = line_->text().trimmed().toStdString();
        Diagnostics problems;
        const Value value = is_yaml() ? read_flow_value(text, field_, Reporter(problems, "")) : Value{text};
        if (!problems.empty()) {
            QToolTip::showText(line_->mapToGlobal(line_->rect().bottomLeft()),
                               plain_tool_tip(to_qt(problems.front().message)), line_);
            return;
        }
        line_->setModified(false);
        if (!text.empty() || !field_.is_required) {
            Q_EMIT edited(text.empty() ? Value{} : value);
        }
        show_text(*line_, shown_); // The edit may have been refused.
    }

    const Field& field_;
    FormContext context_;
    QLineEdit* line_ = new QLineEdit;
    QString shown_;
};

/// Each key is an edit, so that a preview can follow. Enter starts a new line.
class ProseEditor final : public FieldEditor {
public:
    ProseEditor() {
        adopt(box_);
        box_->setTabChangesFocus(true);
        box_->setUndoRedoEnabled(false);
        box_->setFixedHeight(5 * fontMetrics().lineSpacing());
        box_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        connect(box_, &QPlainTextEdit::textChanged, this, [this] {
            const std::string text = box_->toPlainText().trimmed().toStdString();
            Q_EMIT edited(text_or_unset(text));
        });
    }

    void show_value(const Value& value) override {
        if (const QString text = to_qt(value.as<std::string>()); text.trimmed() != box_->toPlainText().trimmed()) {
            const QSignalBlocker quiet(box_);
            show_text(*box_, text);
        }
        box_->setPlaceholderText({});
    }

    void show_mixed(const std::vector<const Value*>& /*values*/) override {
        show_value({std::string()});
        box_->setPlaceholderText(mixed_text());
    }

    bool is_wide() const override { return true; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        const bool is_typing =
            event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape;
        return !is_typing && FieldEditor::eventFilter(watched, event);
    }

private:
    QPlainTextEdit* box_ = new QPlainTextEdit;
};

/// Edits a list of choices, with a check box for each.
class ChecklistEditor final : public FieldEditor {
public:
    explicit ChecklistEditor(const Field& field) {
        for (const std::string& choice : field.choices) {
            QCheckBox* box = boxes_.emplace_back(new QCheckBox(to_qt(choice)));
            adopt(box);
            connect(box, &QCheckBox::clicked, this, [this] { Q_EMIT edited({ticked()}); });
        }
        auto* grid = new QGridLayout; // Two to a row, to fit a narrow inspector.
        for (int index = 0; QCheckBox * box : boxes_) {
            layout()->removeWidget(box);
            grid->addWidget(box, index / 2, index % 2);
            ++index;
        }
        qobject_cast<QBoxLayout*>(layout())->addLayout(grid);
    }

    void show_value(const Value& value) override {
        const List& items = value.as<List>();
        for (QCheckBox* box : boxes_) {
            box->setChecked(std::ranges::find(items, Value{box->text().toStdString()}) != items.end());
        }
    }

    /// A tick gives them all the first one's list, with that change.
    void show_mixed(const std::vector<const Value*>& values) override { show_value(*values.front()); }

private:
    List ticked() const {
        List items;
        for (const QCheckBox* box : boxes_) {
            if (box->isChecked()) {
                items.emplace_back().data = box->text().toStdString();
            }
        }
        return items;
    }

    std::vector<QCheckBox*> boxes_;
};

/// A polygon may have thousands of points, so they are counted here and edited on the canvas.
class PointCount final : public FieldEditor {
public:
    PointCount() {
        adopt(label_);
        label_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

    void show_value(const Value& value) override {
        label_->setText(tr("%1, on the canvas").arg(value.as<List>().size()));
    }

    void show_mixed(const std::vector<const Value*>& /*values*/) override { label_->setText(mixed_text()); }

private:
    QLabel* label_ = new QLabel;
};

FieldEditor* editor_for(const Field& field, const FormContext& context) {
    if (context.has_record_lists && (field.name == key::hud || field.name == key::objectives)) {
        return new RecordListEditor(field, context);
    }
    if (field.kind == FieldKind::Record || field.kind == FieldKind::Objects || field.is_structural) {
        return nullptr;
    }
    if (field.role == Role::Points) {
        return new PointCount;
    }
    if (field.role == Role::Expression) {
        return new ExpressionEditor(field, context);
    }
    if (field.role == Role::Variable || field.role == Role::Group) {
        return new NameEditor(field, context);
    }
    if (field.role == Role::Variables) {
        return new VariablesEditor(field, context);
    }
    if (field.is_list && field.kind == FieldKind::Choice && !field.is_own) {
        return new ChecklistEditor(field);
    }
    if (field.is_list) {
        return new ListEditor(field, context);
    }
    switch (field.kind) {
    case FieldKind::Flag:
        return new FlagEditor(field);
    case FieldKind::Integer:
    case FieldKind::Number:
    case FieldKind::Pair:
        return new NumbersEditor(field);
    case FieldKind::Choice:
    case FieldKind::Reference:
        return new OptionEditor(field, context);
    default:
        break;
    }
    if (field.is_prose) {
        return new ProseEditor;
    }
    return new TextEditor(field, context);
}

/// A field's `choices`, less those that only say another again with the built-in prefix.
std::vector<std::string> plain_choices_of(const Field& field) {
    std::vector<std::string> choices = field.choices;
    std::erase_if(choices, [&field](const std::string& choice) {
        return !field.is_own && choice.starts_with(builtin_prefix) &&
               std::ranges::count(field.choices, choice.substr(builtin_prefix.size())) > 0;
    });
    return choices;
}

/// What a spawner can make besides enemies.
std::vector<std::string> own_cargo_types(const Record& project) {
    std::vector<std::string> names;
    for (const Table& type : Schema::of(project).object_tables(LevelKind::Orbit)) {
        if (type.is_own && type.type->traits.contains(Trait::Load)) {
            names.push_back(type.key);
        }
    }
    return names;
}

} // namespace

std::vector<std::string> options_for(const Field& field, const FormContext& context) {
    if (field.kind == FieldKind::Choice) {
        return plain_choices_of(field);
    }
    if (field.kind == FieldKind::Reference && !is_local(field.referent)) {
        std::vector<std::string> ids =
            known_ids(field.referent, context.workspace.project().catalogue, context.workspace.project().settings);
        std::ranges::stable_partition(ids, [](const std::string& id) { return !id.starts_with("builtin/"); });
        std::ranges::move(plain_choices_of(field), std::back_inserter(ids));
        if (field.referent == Referent::EnemyKind && !field.choices.empty()) {
            std::ranges::move(own_cargo_types(context.workspace.project().settings), std::back_inserter(ids));
        }
        return ids;
    }
    return context.suggest ? context.suggest(field) : std::vector<std::string>();
}

FieldEditor* FieldEditor::create(const Field& field, const FormContext& context) {
    FieldEditor* editor = editor_for(field, context);
    if (editor != nullptr) {
        editor->setObjectName(to_qt(field.key));
        if (context.pick &&
            (refers_to(field, Referent::Object) || (field.is_place() && field.name == key::to_place))) {
            editor->add_pick_button(field, context);
        }
    }
    return editor;
}

void FieldEditor::add_pick_button(const Field& field, const FormContext& context) {
    QToolButton* button = make_icon_button("target", "pick " + objectName(), tr("Pick it on the canvas"));
    place_pick_button(button);
    connect(button, &QToolButton::clicked, this, [this, &field, pick = context.pick] {
        commit();
        pick(field, [self = QPointer(this)](const Value& value) {
            if (self) {
                self->take_pick(value);
            }
        });
    });
}

void FieldEditor::place_pick_button(QToolButton* button) {
    layout()->addWidget(button);
}

void FieldEditor::take_pick(const Value& value) {
    Q_EMIT edited(value);
}

FieldEditor::FieldEditor() {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
}

void FieldEditor::start_editing() {
    findChild<QWidget*>()->setFocus(Qt::TabFocusReason);
}

void FieldEditor::adopt(QWidget* child) {
    layout()->addWidget(child);
    child->setFocusPolicy(Qt::StrongFocus);
    child->installEventFilter(this);
}

bool FieldEditor::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::KeyPress) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Escape) {
            discard();
        } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
            commit();
        } else {
            return false;
        }
        Q_EMIT typing_ended();
        return true;
    }
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
    }
    return false;
}

} // namespace orrery::editor
