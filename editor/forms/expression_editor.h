#pragma once

#include "editor/forms/field_editor.h"

#include <QCompleter>
#include <QLabel>
#include <QLineEdit>
#include <QStringListModel>

namespace orrery::editor {

/// A line that completes the word at its caret, and shows its mistake underneath. A text that does not parse is
/// not taken in. One with an unknown name is, as that may be declared next.
class ExpressionEditor final : public FieldEditor {
public:
    ExpressionEditor(const Field& field, FormContext context);

    void show_value(const Value& value) override;
    void show_mixed(const std::vector<const Value*>& values) override;
    void commit() override;
    void discard() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Returns whether the text parses, or is empty.
    bool check();
    QString word_at_caret() const;
    void offer_words(bool is_asked_for);
    void complete(const QString& word);
    bool press_in_list(const QKeyEvent& key);

    const Field& field_;
    FormContext context_;
    QLineEdit* line_ = new QLineEdit;
    QLabel* mistake_;
    QStringListModel* words_ = new QStringListModel(this);
    QCompleter* completer_ = new QCompleter(words_, this);
    QString shown_;
};

} // namespace orrery::editor
