#include "editor/forms/expression_editor.h"

#include "editor/document/qt_text.h"
#include "editor/document/values.h"
#include "editor/forms/widgets.h"
#include "formats/source/expression.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QRegularExpression>
#include <QVBoxLayout>

namespace orrery::editor {

ExpressionEditor::ExpressionEditor(const Field& field, FormContext context)
    : field_(field), context_(std::move(context)), mistake_(make_mistake_note()) {
    adopt(line_);
    auto* column = new QVBoxLayout;
    column->setSpacing(2);
    layout()->removeWidget(line_);
    static_cast<QBoxLayout*>(layout())->addLayout(column);
    column->addWidget(line_);
    column->addWidget(mistake_);
    mistake_->hide();

    completer_->setWidget(line_);
    completer_->setFilterMode(Qt::MatchContains);
    completer_->setCaseSensitivity(Qt::CaseInsensitive);
    completer_->popup()->installEventFilter(this);
    connect(completer_, qOverload<const QString&>(&QCompleter::activated), this,
            [this](const QString& word) { complete(word); });
    connect(line_, &QLineEdit::textEdited, this, [this] {
        check();
        offer_words(false);
    });
    connect(line_, &QLineEdit::editingFinished, this, [this] { commit(); });
}

void ExpressionEditor::show_value(const Value& value) {
    line_->setPlaceholderText(to_qt(field_.fallback_note));
    if (const QString text = to_qt(value.as<std::string>()); std::exchange(shown_, text) != text) {
        discard();
    } else if (!mistake_->isHidden()) {
        check();
    }
}

void ExpressionEditor::show_mixed(const std::vector<const Value*>& /*values*/) {
    show_value({std::string()});
    line_->setPlaceholderText(mixed_text());
}

void ExpressionEditor::commit() {
    if (!line_->isModified() || !check()) {
        return;
    }
    line_->setModified(false);
    if (const std::string text = line_->text().trimmed().toStdString(); !text.empty() || !field_.is_required) {
        Q_EMIT edited(text_or_unset(text));
    }
    discard();
}

void ExpressionEditor::discard() {
    show_text(*line_, shown_);
    check();
}

bool ExpressionEditor::check() {
    const std::string text = line_->text().trimmed().toStdString();
    Diagnostics problems;
    const Reporter report(problems, "");
    const bool parses = text.empty() || parse_expression(text, {}, report);
    if (parses && !text.empty() && context_.check_names) {
        context_.check_names(text, report);
    }
    mistake_->setText(problems.empty() ? QString() : capitalised(problems.front().message));
    mistake_->setVisible(!problems.empty());
    return parses;
}

QString ExpressionEditor::word_at_caret() const {
    static const QRegularExpression word(R"((\b(count|on)\([^()]*|[\w.]*)$)",
                                         QRegularExpression::UseUnicodePropertiesOption);
    return word.match(line_->text().left(line_->cursorPosition())).captured();
}

void ExpressionEditor::offer_words(bool is_asked_for) {
    if (!completer_->popup()->isVisible()) {
        QStringList options;
        std::ranges::transform(options_for(field_, context_), std::back_inserter(options), to_qt);
        words_->setStringList(options);
    }
    const QString word = word_at_caret();
    const bool is_whole = word.isEmpty() || word.front().isDigit() || words_->stringList().contains(word) ||
                          word == "and" || word == "or" || word == "not";
    completer_->setCompletionPrefix(word);
    if (is_whole && !is_asked_for) {
        completer_->popup()->hide();
    } else {
        completer_->complete(line_->rect());
    }
    if (completer_->popup()->isVisible()) { // A word that is half typed is no mistake yet.
        mistake_->hide();
    }
}

void ExpressionEditor::complete(const QString& word) {
    const int typed = static_cast<int>(word_at_caret().size());
    const bool has_bracket = word.endsWith(')') && line_->text().mid(line_->cursorPosition()).startsWith(')') &&
                             word_at_caret().contains('(');
    line_->setSelection(line_->cursorPosition() - typed, typed + (has_bracket ? 1 : 0));
    line_->insert(word);
    completer_->popup()->hide();
}

/// Tab takes the chosen word, or else the first. With none chosen, Enter takes in the text as it is.
bool ExpressionEditor::press_in_list(const QKeyEvent& key) {
    const QModelIndex chosen = completer_->popup()->currentIndex();
    const bool is_enter = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
    if (key.key() == Qt::Key_Tab || (is_enter && chosen.isValid())) {
        complete((chosen.isValid() ? chosen : completer_->completionModel()->index(0, 0)).data().toString());
        return true;
    }
    if (is_enter) {
        completer_->popup()->hide();
        QKeyEvent enter(QEvent::KeyPress, Qt::Key_Return, {});
        return eventFilter(line_, &enter);
    }
    return false;
}

bool ExpressionEditor::eventFilter(QObject* watched, QEvent* event) {
    const auto* const key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    if (watched != line_) {
        return key != nullptr && press_in_list(*key);
    }
    if (key != nullptr && key->key() == Qt::Key_Down) {
        offer_words(true);
        return true;
    }
    const bool is_enter = key != nullptr && (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter);
    return (is_enter && !check()) || FieldEditor::eventFilter(watched, event);
}

} // namespace orrery::editor
