#include "editor/panels/verdict_delegate.h"

#include "editor/document/qt_text.h"
#include "editor/panels/asset_requests.h"
#include "editor/playtest/verdict_look.h"

#include <QHelpEvent>
#include <QPainter>
#include <QPointer>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace orrery::editor {
namespace {

class VerdictDelegate : public QStyledItemDelegate {
public:
    VerdictDelegate(QAbstractItemView& list, const Verdicts& verdicts)
        : QStyledItemDelegate(&list), verdicts_(&verdicts) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        constexpr int gap_px = 4;
        const std::optional<Verdicts::Standing> standing = standing_at(index);
        if (!standing) {
            QStyledItemDelegate::paint(painter, option, index);
            return;
        }
        const VerdictLook look = look_of(*standing, option.palette);
        QFont font = option.font;
        font.setPointSizeF(0.85 * QFontInfo(font).pointSizeF());
        font.setItalic(!standing->is_current);
        QStyleOptionViewItem name = option;
        name.rect.adjust(0, 0, -QFontMetrics(font).horizontalAdvance(look.brief) - 2 * gap_px, 0);
        QStyledItemDelegate::paint(painter, name, index);

        // The verdict keeps the list's own background, so that its colour shows in a selected row too.
        const QRect rest(name.rect.topRight() + QPoint(1, 0), option.rect.bottomRight());
        painter->save();
        painter->fillRect(rest, option.palette.base());
        painter->setFont(font);
        painter->setPen(look.colour);
        painter->drawText(rest, Qt::AlignCenter, look.brief);
        painter->restore();
    }

    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override {
        const std::optional<Verdicts::Standing> standing = standing_at(index);
        if (!standing || event->type() != QEvent::ToolTip) {
            return QStyledItemDelegate::helpEvent(event, view, option, index);
        }
        QToolTip::showText(event->globalPos(),
                           index.data(Qt::ToolTipRole).toString() +
                               plain_tool_tip(look_of(*standing, option.palette).sentence),
                           view);
        return true;
    }

private:
    std::optional<Verdicts::Standing> standing_at(const QModelIndex& index) const {
        const std::optional<AssetId> asset = AssetRequests::asset_at(index);
        return verdicts_ && verdicts_->is_enabled() && asset && asset->referent == Referent::Level
                   ? std::optional(verdicts_->standing_of(asset->id))
                   : std::nullopt;
    }

    QPointer<const Verdicts> verdicts_;
};

} // namespace

void show_verdicts_in(QAbstractItemView& list, const Verdicts& verdicts) {
    list.setItemDelegate(new VerdictDelegate(list, verdicts));
    QObject::connect(&verdicts, &Verdicts::changed, list.viewport(), qOverload<>(&QWidget::update));
}

} // namespace orrery::editor
