#include "editor/views/marks.h"

#include "editor/document/qt_image.h"
#include "editor/document/qt_text.h"
#include "formats/base/palette.h"
#include "formats/io/text.h"
#include "formats/source/overrides.h"

#include <QPainterPath>

#include <fmt/format.h>

namespace orrery::editor {

void set_up_for_marks(QPainter& painter) {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    QFont small = painter.font();
    small.setPointSizeF(small.pointSizeF() * 0.88);
    painter.setFont(small);
}

void paint_label(QPainter& painter, const Record& object, const QRectF& bounds, bool is_selected, QRegion& taken) {
    constexpr int widest_px = 140;
    QString text =
        painter.fontMetrics().elidedText(to_qt(escape_controls(object.text(key::id))), Qt::ElideMiddle, widest_px);
    if (object.is_set(key::altitude)) {
        text += to_qt(fmt::format(" · {} m", format_number(object.number(key::altitude))));
    }
    const std::size_t overridden = count_overridden_fields(object);
    if (overridden > 0) {
        text += to_qt(" · " + counted(overridden, "override"));
    }
    QRect box({}, painter.fontMetrics().size(Qt::TextSingleLine, text) + QSize(8, 1));
    box.moveCenter(QPointF(bounds.center().x(), bounds.bottom() + 16).toPoint());
    if (taken.intersects(box) && !is_selected) {
        return;
    }
    taken += box;
    QPainterPath pill;
    pill.addRoundedRect(box, 4, 4);
    painter.fillPath(pill, to_qcolor(colours::space.with_alpha(170)));
    painter.setPen(overridden > 0 ? prefab_colour : to_qcolor(colours::text));
    painter.drawText(box, Qt::AlignCenter, text);
}

void paint_rubber_band(QPainter& painter, const QRectF& area) {
    QColor fill = selection_colour;
    fill.setAlpha(36);
    painter.fillRect(area, fill);
    painter.setPen(selection_colour);
    painter.drawRect(area);
}

void paint_prefab_mark(QPainter& painter, QPointF centre) {
    QPainterPath diamond;
    diamond.addPolygon(QPolygonF({{0, -7}, {7, 0}, {0, 7}, {-7, 0}, {0, -7}}).translated(centre));
    painter.fillPath(diamond, QColor(0xB4, 0x8C, 0xFF, 110));
    paint_outline(painter, diamond, prefab_colour);
}

void paint_origin_mark(QPainter& painter, QPointF centre) {
    QPainterPath cross;
    for (const QPointF way : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)}) {
        cross.addPolygon(QPolygonF({centre + 7 * way, centre + 20 * way}));
    }
    paint_outline(painter, cross, prefab_colour);
    paint_prefab_mark(painter, centre);
}

void paint_craft_mark(QPainter& painter, QPointF centre, double heading_deg) {
    const QPolygonF dart{{0, -12}, {8, 10}, {0, 5}, {-8, 10}};
    painter.setPen(QPen(outside_colour, 1.5));
    painter.setBrush(Qt::white);
    painter.drawPolygon(QTransform().translate(centre.x(), centre.y()).rotate(heading_deg).map(dart));
    painter.setBrush(Qt::NoBrush);
}

void paint_caption(QPainter& painter, QPointF at, const QString& text) {
    const QRect window = painter.window();
    QRect box(at.toPoint() + QPoint(14, 14), painter.fontMetrics().size(Qt::TextSingleLine, text) + QSize(12, 6));
    box.moveTo(std::max(0, std::min(box.left(), window.width() - box.width())),
               std::max(0, std::min(box.top(), window.height() - box.height())));
    QPainterPath pill;
    pill.addRoundedRect(box, 4, 4);
    painter.fillPath(pill, to_qcolor(colours::panel));
    painter.setPen(to_qcolor(colours::text));
    painter.drawText(box, Qt::AlignCenter, text);
}

QPainterPath arrowhead(QPointF tip, double angle_deg) {
    constexpr double barb = 10;
    QPainterPath head;
    head.addPolygon(QList{tip + QLineF::fromPolar(barb, angle_deg + 155).p2(), tip,
                          tip + QLineF::fromPolar(barb, angle_deg - 155).p2()});
    return head;
}

void paint_arrow(QPainter& painter, const QLineF& line, double tail_radius, double head_radius, QColor colour) {
    constexpr double gap = 5;
    constexpr double shortest = 10;
    const double length = line.length();
    if (length < tail_radius + head_radius + 2 * gap + shortest) {
        return;
    }
    const QPointF tip = line.pointAt(1 - (head_radius + gap) / length);
    QPainterPath arrow(line.pointAt((tail_radius + gap) / length));
    arrow.lineTo(tip);
    arrow.addPath(arrowhead(tip, line.angle()));
    paint_outline(painter, arrow, colour);
}

void paint_outline(QPainter& painter, const QPainterPath& line, QColor colour) {
    painter.strokePath(line, QPen(QColor(0, 0, 0, colour.alpha() / 3), 3.5));
    painter.strokePath(line, QPen(colour, 1.5));
}

} // namespace orrery::editor
