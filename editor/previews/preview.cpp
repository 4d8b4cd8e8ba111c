#include "editor/previews/preview.h"

#include "editor/document/qt_image.h"
#include "formats/base/palette.h"

#include <QPainter>

namespace orrery::editor {

Preview::Preview() {
    setMinimumSize(240, 120);
    frames_.setInterval(33);
    connect(&frames_, &QTimer::timeout, this, [this] {
        tick();
        tick();
        update();
    });
}

void Preview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), to_qcolor(colours::space));
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setPen(to_qcolor(colours::label));
    paint(painter);
}

void Preview::showEvent(QShowEvent* /*event*/) {
    frames_.start();
}

void Preview::hideEvent(QHideEvent* /*event*/) {
    frames_.stop();
}

void paint_chequers(QPainter& painter, const QRectF& area) {
    QImage tile(16, 16, QImage::Format_RGB32);
    for (int y = 0; y < tile.height(); ++y) {
        for (int x = 0; x < tile.width(); ++x) {
            tile.setPixel(x, y, (x < 8) == (y < 8) ? 0xFF2A2E3A : 0xFF20232D);
        }
    }
    painter.fillRect(area, QBrush(tile));
}

void paint_swatches(QPainter& painter, const QRectF& area, const QList<QColor>& colours) {
    const qsizetype columns = colours.size() > 16 ? 32 : 16;
    const qsizetype rows = (colours.size() + columns - 1) / columns;
    const double side = std::floor(std::min(area.width() / static_cast<double>(columns),
                                            area.height() / static_cast<double>(std::max<qsizetype>(rows, 1))));
    for (qsizetype index = 0; index < colours.size(); ++index) {
        const qsizetype row = index / columns;
        const QRect swatch =
            QRectF(area.topLeft() + QPointF(static_cast<double>(index % columns), static_cast<double>(row)) * side,
                   QSizeF(side - 1, side - 1))
                .toRect();
        if (colours[index].alpha() == 0) {
            paint_chequers(painter, swatch);
        } else {
            painter.fillRect(swatch, colours[index]);
        }
    }
}

QRectF fitted_in(const QRectF& area, QSizeF shape) {
    QRectF fitted({}, shape.scaled(area.size(), Qt::KeepAspectRatio));
    fitted.moveCenter(area.center());
    return fitted;
}

} // namespace orrery::editor
