#include "editor/panels/object_list_model.h"

#include "editor/document/member_names.h"
#include "editor/document/qt_text.h"
#include "editor/forms/object_labels.h"
#include "formats/io/text.h"
#include "formats/source/overrides.h"

namespace orrery::editor {
namespace {

std::string detail_of(const Record& object) {
    const Field* const variant = object.table().find(Role::Variant);
    std::string detail = variant != nullptr ? object.text(variant->name) : object.table().key;
    if (const std::size_t overridden = count_overridden_fields(object); overridden > 0) {
        detail += " · " + counted(overridden, "override");
    }
    return object.is_set(key::layer) ? detail + " · " + object.text(key::layer) : detail;
}

} // namespace

void ObjectListModel::set_document(Document* document) {
    if (document_) {
        document_->disconnect(this);
    }
    document_ = document;
    if (document != nullptr) {
        connect(document, &Document::all_changed, this, &ObjectListModel::list_all);
        connect(document, &Document::objects_changed, this, &ObjectListModel::follow);
    }
    list_all();
}

void ObjectListModel::set_search(const QString& words) {
    words_ = words.split(' ', Qt::SkipEmptyParts);
    list_all();
}

bool ObjectListModel::matches(const Record& object) const {
    const QString text = words_.isEmpty()
                             ? QString()
                             : to_qt(object.text(key::id) + ' ' + object.table().key + ' ' + detail_of(object));
    return std::ranges::all_of(words_,
                               [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

void ObjectListModel::list_all() {
    beginResetModel();
    rows_.clear();
    if (document_ && document_->level()) {
        for (const auto& [key, object] : document_->level()->objects) {
            if (matches(object)) {
                rows_.push_back({&object.table(), object.text(key::id), key});
            }
        }
    }
    std::ranges::sort(rows_);
    endResetModel();
}

/// Moving an object leaves the list as it is, and costs nothing here.
void ObjectListModel::follow(const Selection& changed) {
    const std::map<ObjectKey, Record>& objects = document_->level()->objects;
    const bool is_as_listed = std::ranges::all_of(changed, [&](ObjectKey key) {
        const auto found = objects.find(key);
        return found != objects.end() &&
               matches(found->second) ==
                   std::ranges::binary_search(rows_, Row{&found->second.table(), found->second.text(key::id), key});
    });
    if (!is_as_listed || !words_.isEmpty()) {
        list_all();
    }
}

int ObjectListModel::row_of(ObjectKey key) const {
    const auto found = std::ranges::find(rows_, key, &Row::key);
    return found != rows_.end() ? static_cast<int>(found - rows_.begin()) : -1;
}

QVariant ObjectListModel::data(const QModelIndex& index, int role) const {
    if (!document_ || !document_->level()) {
        return {};
    }
    const Record& object = document_->level()->objects.at(key_at(index.row()));
    switch (role) {
    case Qt::DisplayRole:
        return to_qt(escape_controls(object.text(key::id)));
    case Qt::EditRole:
        return to_qt(object.text(key::id));
    case detail_role:
        return to_qt(detail_of(object));
    case Qt::DecorationRole:
        return object_icon(workspace_, *document_, object);
    default:
        return {};
    }
}

bool ObjectListModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    const QString id = value.toString().trimmed();
    if (Diagnostics problems;
        !id.isEmpty() &&
        !rename_object_everywhere(workspace_, *document_, key_at(index.row()), id.toStdString(), problems)) {
        Q_EMIT refused(as_refusal(problems, *document_));
    }
    return true;
}

Qt::ItemFlags ObjectListModel::flags(const QModelIndex& index) const {
    const bool is_editable =
        index.isValid() && document_ &&
        document_->layers().is_editable(document_->level()->objects.at(key_at(index.row())).text(key::layer));
    return is_editable ? Qt::ItemIsEnabled | Qt::ItemIsEditable : Qt::NoItemFlags;
}

} // namespace orrery::editor
