#pragma once

#include <QAbstractSlider>

namespace orrery::editor {

/// A row of cells, one for each grade. A click gives that grade, and a second click takes it back.
class GradeBar : public QAbstractSlider {
    Q_OBJECT

public:
    GradeBar();

    QSize sizeHint() const override;
    QRect cell_of(int grade) const;

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

} // namespace orrery::editor
