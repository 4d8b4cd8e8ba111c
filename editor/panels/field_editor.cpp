#include "editor/panels/field_editor.h"

#include "editor/document/qt_text.h"
#include "editor/panels/number_box.h"
#include "editor/panels/thumbnail.h"
#include "formats/source/record_reader.h"
#include "formats/source/yaml_format.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QToolTip>

namespace orrery::editor {
namespace {

class FlagEditor final : public FieldEditor {
public:
    FlagEditor() {
        adopt(box_);
        connect(box_, &QCheckBox::clicked, this,
                [this](bool is_on) { Q_EMIT edited(is_on ? Value{true} : Value{}); });
    }

    void show_value(const Value& value) override { box_->setChecked(value.as<bool>()); }

private:
    QCheckBox* box_ = new QCheckBox;
};

/// One box for a number, or two for a pair.
class NumbersEditor final : public FieldEditor {
public:
    explicit NumbersEditor(const Field& field) {
        for (std::size_t half = 0; half < (field.kind == FieldKind::Pair ? 2 : 1); ++half) {
            NumberBox* box = boxes_.emplace_back(new NumberBox(field));
            box->setAccessibleName(to_qt(field.name + ' ' + field.halves[half]));
            adopt(box);
            connect(box, &NumberBox::valueChanged, this, [this] {
                Q_EMIT edited(boxes_.size() == 2 ? Value{Pair{boxes_[0]->value(), boxes_[1]->value()}}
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
    std::vector<NumberBox*> boxes_;
};

class TextEditor final : public FieldEditor {
public:
    explicit TextEditor(const Field& field) : is_required_(field.is_required) {
        adopt(line_);
        line_->setPlaceholderText(to_qt(field.fallback_note));
        connect(line_, &QLineEdit::editingFinished, this, [this] { take_text(); });
    }

    void show_value(const Value& value) override {
        if (const QString text = to_qt(value.as<std::string>()); text != shown_) {
            shown_ = text;
            line_->setText(text);
            line_->setCursorPosition(0);
        }
    }

    void commit() override { take_text(); }
    void discard() override { line_->setText(shown_); }

private:
    void take_text() {
        if (!line_->isModified()) {
            return;
        }
        const QString text = line_->text().trimmed();
        line_->setText(shown_);
        if (!text.isEmpty() || !is_required_) {
            Q_EMIT edited(text.isEmpty() ? Value{} : Value{text.toStdString()});
        }
    }

    QLineEdit* line_ = new QLineEdit;
    QString shown_;
    bool is_required_;
};

/// For a list or a small record, typed as it is in the file.
class FlowEditor final : public FieldEditor {
public:
    explicit FlowEditor(const Field& field) : table_{field.name, "", {field}} {
        adopt(line_);
        if (field.kind == FieldKind::Record) {
            line_->setPlaceholderText(to_qt(field.table->fields.front().name + ": 1, …"));
        } else {
            line_->setPlaceholderText(field.kind == FieldKind::Pair ? tr("[x, y], [x, y], …") : tr("id, id, …"));
        }
        connect(line_, &QLineEdit::editingFinished, this, [this] { take_text(); });
    }

    void show_value(const Value& value) override {
        if (const QString text = to_qt(format_value(value)).mid(1).chopped(1); text != shown_) {
            shown_ = text;
            line_->setText(text);
        }
    }

    void commit() override { take_text(); }
    void discard() override { line_->setText(shown_); }

private:
    void take_text() {
        if (!line_->isModified()) {
            return;
        }
        const std::string text = line_->text().trimmed().toStdString();
        const std::string yaml = table_.fields.front().is_list ? fmt::format("{}: [{}]", table_.name, text)
                                                               : fmt::format("{}: {{{}}}", table_.name, text);
        Diagnostics problems;
        const Reporter report(problems, "");
        const std::optional<YamlTree> tree = parse_yaml(yaml, report);
        const Value value = tree ? read_record(tree->root(), table_, report).value(table_.name) : Value{};
        if (!problems.empty()) {
            QToolTip::showText(line_->mapToGlobal(line_->rect().bottomLeft()),
                               plain_tool_tip(to_qt(problems.front().message)), line_);
            return;
        }
        line_->setText(shown_);
        Q_EMIT edited(text.empty() ? Value{} : value);
    }

    Table table_;
    QLineEdit* line_ = new QLineEdit;
    QString shown_;
};

/// For a choice or a reference.
class OptionEditor final : public FieldEditor {
public:
    OptionEditor(const Field& field, Workspace& workspace) {
        adopt(combo_);
        combo_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        combo_->setMaxVisibleItems(20);
        if (!field.is_required && field.fallback.as<std::string>().empty()) {
            combo_->addItem(field.fallback_note.empty() ? tr("(none)") : '(' + to_qt(field.fallback_note) + ')',
                            QString());
        }
        const bool is_choice = field.kind == FieldKind::Choice;
        for (const std::string& id :
             is_choice ? field.choices
                       : known_ids(field.referent, workspace.project().catalogue, workspace.project().settings)) {
            combo_->addItem(is_choice ? QIcon() : thumbnail_icon(workspace, field.referent, id), to_qt(id),
                            to_qt(id));
        }
        connect(combo_, &QComboBox::activated, this, [this] {
            const std::string id = combo_->currentData().toString().toStdString();
            Q_EMIT edited(id.empty() ? Value{} : Value{id});
        });
    }

    void show_value(const Value& value) override {
        const QString id = to_qt(value.as<std::string>());
        if (combo_->findData(id) < 0 && !id.isEmpty()) {
            combo_->addItem(tr("%1 (missing)").arg(id), id);
        }
        combo_->setCurrentIndex(combo_->findData(id));
    }

private:
    QComboBox* combo_ = new QComboBox;
};

/// For a list of choices.
class ChecklistEditor final : public FieldEditor {
public:
    explicit ChecklistEditor(const Field& field) {
        for (const std::string& choice : field.choices) {
            QCheckBox* box = boxes_.emplace_back(new QCheckBox(to_qt(choice)));
            adopt(box);
            connect(box, &QCheckBox::clicked, this, [this] { Q_EMIT edited({ticked()}); });
        }
    }

    void show_value(const Value& value) override {
        const List& items = value.as<List>();
        for (QCheckBox* box : boxes_) {
            box->setChecked(std::ranges::find(items, Value{box->text().toStdString()}) != items.end());
        }
    }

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

FieldEditor* editor_for(const Field& field, Workspace& workspace) {
    if (field.is_list && field.kind == FieldKind::Choice) {
        return new ChecklistEditor(field);
    }
    if (field.is_list || (field.table != nullptr && std::ranges::none_of(field.table->fields, &Field::is_list))) {
        return new FlowEditor(field);
    }
    if (field.kind == FieldKind::Reference && field.referent == Referent::Object) {
        return new TextEditor(field);
    }
    switch (field.kind) {
    case FieldKind::Flag:
        return new FlagEditor;
    case FieldKind::Integer:
    case FieldKind::Number:
    case FieldKind::Pair:
        return new NumbersEditor(field);
    case FieldKind::Text:
        return new TextEditor(field);
    case FieldKind::Choice:
    case FieldKind::Reference:
        return new OptionEditor(field, workspace);
    case FieldKind::Record:
    case FieldKind::Objects:
    case FieldKind::Custom:
        break;
    }
    return nullptr;
}

} // namespace

FieldEditor* FieldEditor::create(const Field& field, Workspace& workspace) {
    FieldEditor* editor = field.is_structural ? nullptr : editor_for(field, workspace);
    if (editor != nullptr) {
        editor->setObjectName(to_qt(field.name));
    }
    return editor;
}

FieldEditor::FieldEditor() {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
}

void FieldEditor::adopt(QWidget* child) {
    layout()->addWidget(child);
    child->setFocusPolicy(Qt::StrongFocus);
    child->installEventFilter(this);
}

bool FieldEditor::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Wheel && !static_cast<QWidget*>(watched)->hasFocus()) {
        event->ignore();
        return true;
    }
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
