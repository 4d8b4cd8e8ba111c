#pragma once

#include <QTimer>
#include <QWidget>

namespace orrery::editor {

/// A picture that moves at the game's pace for as long as it can be seen.
class Preview : public QWidget {
    Q_OBJECT

protected:
    Preview();

    /// Advances the picture by one sixtieth of a second.
    virtual void tick() {}

    /// Paints a frame. The painter has smoothing on, and the background of space is drawn already.
    virtual void paint(QPainter& painter) = 0;

    void paintEvent(QPaintEvent* event) final;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QTimer frames_;
};

/// Shows where a picture is transparent.
void paint_chequers(QPainter& painter, const QRectF& area);

/// Rows of squares that fill the width of `area`.
void paint_swatches(QPainter& painter, const QRectF& area, const QList<QColor>& colours);

/// The largest rectangle of that shape in the middle of `area`.
QRectF fitted_in(const QRectF& area, QSizeF shape);

} // namespace orrery::editor
