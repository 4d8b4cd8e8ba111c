#include "editor/forms/option_editor.h"

#include "editor/document/qt_text.h"
#include "editor/document/values.h"
#include "editor/forms/asset_import.h"
#include "editor/forms/asset_mime.h"
#include "editor/forms/object_labels.h"
#include "editor/forms/thumbnail.h"
#include "editor/forms/widgets.h"

#include <QAbstractItemView>
#include <QDropEvent>
#include <QPointer>

namespace orrery::editor {

OptionEditor::OptionEditor(const Field& field, FormContext context) : field_(field), context_(std::move(context)) {
    adopt(combo_);
    combo_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    combo_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    combo_->setMaxVisibleItems(20);
    combo_->setPlaceholderText(mixed_text());
    if (names_objects()) {
        combo_->set_list_delegate(new ObjectLabelDelegate(context_, this));
        combo_->view()->setMinimumWidth(ObjectLabelDelegate::list_width_px);
    }
    setAcceptDrops(field.kind == FieldKind::Reference && !is_local(field.referent));
    connect(combo_, &QComboBox::activated, this,
            [this] { Q_EMIT edited(text_or_unset(combo_->currentData().toString().toStdString())); });
}

bool OptionEditor::names_objects() const {
    return refers_to(field_, Referent::Object);
}

bool OptionEditor::eventFilter(QObject* watched, QEvent* event) {
    // The focus comes back from the open list before that reports its choice, which filling would undo.
    const bool is_used =
        event->type() == QEvent::MouseButtonPress || event->type() == QEvent::KeyPress ||
        (event->type() == QEvent::FocusIn && static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason);
    if (is_used && !combo_->view()->isVisible()) {
        fill(true);
    }
    return FieldEditor::eventFilter(watched, event);
}

void OptionEditor::dragEnterEvent(QDragEnterEvent* event) {
    const std::optional<AssetId> asset = asset_in(*event->mimeData());
    const QStringList files = files_in(*event->mimeData());
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(asset ? refers_to(field_, asset->referent)
                             : files.size() == 1 && is_asset(field_.referent) &&
                                   is_path_of(field_.referent, to_path(files.front())));
}

/// The source program waits for the drop to end, so any dialog is put off until then.
void OptionEditor::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    if (const std::optional<AssetId> asset = asset_in(*event->mimeData())) {
        Q_EMIT edited({asset->id});
    } else {
        QMetaObject::invokeMethod(
            this, [this, path = files_in(*event->mimeData()).value(0)] { take_file(path); }, Qt::QueuedConnection);
    }
}

void OptionEditor::take_file(const QString& path) {
    const QPointer self(this); // The form may be made anew while a dialog is open.
    const std::vector<std::string> ids = import_asking(window(), context_.workspace, {path}, field_.referent);
    if (self && !ids.empty()) {
        Q_EMIT edited({ids.front()});
    }
}

void OptionEditor::show_option(const std::optional<std::string>& id) {
    if (std::exchange(shown_, id) != id || combo_->count() == 0) {
        fill(combo_->hasFocus());
    } else if (names_objects() && combo_->currentIndex() >= 0) {
        label_option(combo_->currentIndex()); // The object may have moved.
    }
}

void OptionEditor::label_option(int index) {
    const std::string& id = listed_.at(static_cast<std::size_t>(index));
    ObjectLabel label{to_qt(id)};
    if (id.empty()) {
        label.name = '(' + (field_.fallback_note.empty() ? tr("none") : to_qt(field_.fallback_note)) + ')';
    } else if (names_objects()) {
        label = label_for(context_, id);
    } else if (field_.kind == FieldKind::Reference) {
        label.icon = thumbnail_icon(context_.workspace, field_.referent, id);
    }
    combo_->setItemText(index, label.name);
    combo_->setItemIcon(index, label.icon);
}

void OptionEditor::fill(bool has_all) {
    std::vector<std::string> ids = has_all ? options_for(field_, context_) : std::vector<std::string>();
    if (has_all && !field_.is_required && field_.kind != FieldKind::Choice &&
        field_.fallback.as<std::string>().empty()) {
        ids.insert(ids.begin(), "");
    }
    if (shown_ && std::ranges::count(ids, *shown_) == 0) {
        ids.push_back(*shown_);
    }
    if (std::exchange(listed_, ids) != ids) {
        combo_->clear();
        for (const std::string& id : ids) {
            combo_->addItem(QString(), to_qt(id));
            label_option(combo_->count() - 1);
        }
    }
    combo_->setCurrentIndex(shown_ ? combo_->findData(to_qt(*shown_)) : -1);
}

} // namespace orrery::editor
