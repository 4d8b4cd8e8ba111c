#pragma once

#include "editor/forms/field_editor.h"

#include <QIcon>
#include <QStyledItemDelegate>

namespace orrery::editor {

/// How a list shows an object or a tag.
struct ObjectLabel {
    QString name;   ///< The id if a person chose it, or else such as "Turret at 800, 590".
    QString detail; ///< Whatever the name leaves out: the type or kind, or else the id.
    QIcon icon;
};

/// A name that the form's level does not have is shown as it is.
ObjectLabel label_for(const FormContext& context, const std::string& id_or_tag);

/// The object's sprite, or else the icon of its type.
QIcon object_icon(Workspace& workspace, const Document& document, const Record& object);

/// Paints a list of ids and tags by their labels. An item's id is its `Qt::UserRole`, or else its text.
class ObjectLabelDelegate final : public QStyledItemDelegate {
public:
    static constexpr int list_width_px = 300;

    ObjectLabelDelegate(FormContext context, QObject* parent)
        : QStyledItemDelegate(parent), context_(std::move(context)) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override;

private:
    ObjectLabel label_at(const QModelIndex& index) const;

    FormContext context_;
};

} // namespace orrery::editor
