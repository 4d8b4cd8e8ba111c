#include "editor/forms/object_labels.h"

#include "editor/document/edits.h"
#include "editor/document/qt_text.h"
#include "editor/forms/thumbnail.h"
#include "formats/io/text.h"

#include <QPainter>

namespace orrery::editor {

QIcon object_icon(Workspace& workspace, const Document& document, const Record& object) {
    const std::string sprite = document.drawables().appearances().of(object).sprite;
    return !sprite.empty() && object.type().icon.empty()
               ? thumbnail_icon(workspace, Referent::Sprite, sprite)
               : type_icon(workspace, document.level()->kind, object.table());
}

ObjectLabel label_for(const FormContext& context, const std::string& id_or_tag) {
    const Document* const document = context.document ? context.document() : nullptr;
    const std::vector<const Drawable*> named = document != nullptr && document->level()
                                                   ? document->drawables().find_group(id_or_tag)
                                                   : std::vector<const Drawable*>();
    const QString as_written = to_qt(escape_controls(id_or_tag));
    if (named.empty()) {
        return {as_written};
    }
    const Record& object = *named.front()->object;
    const QIcon icon = object_icon(context.workspace, *document, object);
    if (object.text(key::id) != id_or_tag) {
        return {as_written, QObject::tr("tag of %1").arg(to_qt(counted(named.size(), "object"))), icon};
    }
    const Field* const variant = object.table().find(Role::Variant);
    const std::string& what =
        variant != nullptr && !object.has(Trait::Spawner) ? object.text(variant->name) : object.table().key;
    const std::string_view stem = without_random_suffix(id_or_tag);
    if (stem == id_or_tag) {
        return {as_written, to_qt(what), icon};
    }
    // A copy of "guard" is "guard-wb7hh", and that says more than its type.
    const QPoint at = named.front()->at.toPoint();
    return {QObject::tr("%1 at %2, %3")
                .arg(capitalised(stem == object.table().key ? what : stem), QString::number(at.x()),
                     QString::number(at.y())),
            as_written, icon};
}

ObjectLabel ObjectLabelDelegate::label_at(const QModelIndex& index) const {
    const QVariant id = index.data(Qt::UserRole).isValid() ? index.data(Qt::UserRole) : index.data();
    return id.toString().isEmpty() ? ObjectLabel{index.data().toString()}
                                   : label_for(context_, id.toString().toStdString());
}

void ObjectLabelDelegate::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const {
    const ObjectLabel label = label_at(index);
    option->index = index;
    option->features |= QStyleOptionViewItem::HasDisplay | QStyleOptionViewItem::HasDecoration;
    option->text = label.name;
    option->icon = label.icon;
    option->decorationSize = {22, 22};
}

void ObjectLabelDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                                const QModelIndex& index) const {
    constexpr int icon_and_gaps_px = 44;
    QStyledItemDelegate::paint(painter, option, index);
    const ObjectLabel label = label_at(index);
    const QRect rest =
        option.rect.adjusted(icon_and_gaps_px + option.fontMetrics.horizontalAdvance(label.name), 0, -6, 0);
    painter->setPen((option.state.testFlag(QStyle::State_Selected) ? option.palette.highlightedText()
                                                                   : option.palette.placeholderText())
                        .color());
    painter->drawText(rest, Qt::AlignRight | Qt::AlignVCenter,
                      option.fontMetrics.elidedText(label.detail, Qt::ElideLeft, rest.width()));
}

QSize ObjectLabelDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const {
    return {list_width_px, std::max(26, option.fontMetrics.height() + 8)};
}

} // namespace orrery::editor
