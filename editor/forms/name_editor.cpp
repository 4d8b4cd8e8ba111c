#include "editor/forms/name_editor.h"

#include "editor/document/qt_text.h"
#include "editor/document/values.h"
#include "editor/forms/object_labels.h"
#include "editor/forms/widgets.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QEvent>

namespace orrery::editor {

NameEditor::NameEditor(const Field& field, FormContext context) : field_(field), context_(std::move(context)) {
    adopt(combo_);
    combo_->setEditable(true);
    combo_->setInsertPolicy(QComboBox::NoInsert);
    combo_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    combo_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    combo_->setMaxVisibleItems(20);
    combo_->completer()->setCompletionMode(QCompleter::PopupCompletion);
    combo_->completer()->setCaseSensitivity(Qt::CaseSensitive);
    if (field.role == Role::Group) {
        combo_->setItemDelegate(new ObjectLabelDelegate(context_, this));
        combo_->completer()->popup()->setItemDelegate(combo_->itemDelegate());
        combo_->completer()->popup()->setMinimumWidth(ObjectLabelDelegate::list_width_px);
    }
    connect(combo_, &QComboBox::activated, this, [this] { commit(); });
    connect(combo_->lineEdit(), &QLineEdit::editingFinished, this, [this] { commit(); });
}

void NameEditor::show_value(const Value& value) {
    show_name(to_qt(value.as<std::string>()), !field_.fallback_note.empty()   ? to_qt(field_.fallback_note)
                                              : field_.role == Role::Variable ? tr("variable")
                                                                              : tr("id or tag"));
}

void NameEditor::show_mixed(const std::vector<const Value*>& /*values*/) {
    show_name({}, mixed_text());
}

/// What is being typed stays, unless the value has changed.
void NameEditor::show_name(const QString& name, const QString& placeholder) {
    combo_->lineEdit()->setPlaceholderText(placeholder);
    if (std::exchange(shown_, name) != name) {
        discard();
    }
}

void NameEditor::commit() {
    const QString name = combo_->currentText().trimmed();
    if (name != shown_ && (!name.isEmpty() || !field_.is_required)) {
        Q_EMIT edited(text_or_unset(name.toStdString()));
    }
    discard();
}

void NameEditor::discard() {
    const QSignalBlocker quiet(combo_);
    if (const int index = combo_->findText(shown_); index != combo_->currentIndex()) {
        combo_->setCurrentIndex(index);
    }
    show_text(*combo_->lineEdit(), shown_);
}

void NameEditor::offer_options() {
    QStringList options = field_.is_required ? QStringList() : QStringList{""};
    std::ranges::transform(options_for(field_, context_), std::back_inserter(options), to_qt);
    if (std::exchange(listed_, options) != options) {
        const QSignalBlocker quiet(combo_);
        combo_->clear();
        combo_->addItems(options);
        combo_->view()->setMinimumWidth(combo_->view()->sizeHintForColumn(0) + 24);
        discard();
    }
}

bool NameEditor::eventFilter(QObject* watched, QEvent* event) {
    const bool is_used = event->type() == QEvent::MouseButtonPress || event->type() == QEvent::FocusIn;
    if (is_used && !combo_->view()->isVisible() && combo_->currentText() == shown_) {
        offer_options();
    }
    return FieldEditor::eventFilter(watched, event);
}

} // namespace orrery::editor
