#include "editor/playtest/grade_bar.h"

#include "formats/baked/recording.h"

#include <QMouseEvent>
#include <QPainter>

namespace orrery::editor {

GradeBar::GradeBar() {
    setRange(0, pack::best_grade);
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::MinimumExpanding, QSizePolicy::Fixed);
}

QSize GradeBar::sizeHint() const {
    return {maximum() * (fontMetrics().horizontalAdvance("10") + 1), fontMetrics().height() + 2};
}

QRect GradeBar::cell_of(int grade) const {
    const int left = width() * (grade - 1) / maximum();
    return {left, 0, width() * grade / maximum() - left - 1, height()};
}

void GradeBar::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        const int grade = std::clamp(1 + event->pos().x() * maximum() / width(), 1, maximum());
        setValue(grade == value() ? 0 : grade);
    }
}

/// As in the game, a digit gives its grade, and 0 is 10.
void GradeBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() >= Qt::Key_0 && event->key() <= Qt::Key_9) {
        setValue(event->key() == Qt::Key_0 ? maximum() : event->key() - Qt::Key_0);
    } else {
        QAbstractSlider::keyPressEvent(event);
    }
}

/// The wheel scrolls the panel, and changes no grade on the way.
void GradeBar::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

void GradeBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    for (int grade = 1; grade <= maximum(); ++grade) {
        const bool is_lit = grade <= value();
        painter.fillRect(cell_of(grade), is_lit ? palette().highlight() : palette().base());
        painter.setPen((is_lit ? palette().highlightedText() : palette().placeholderText()).color());
        painter.drawText(cell_of(grade), Qt::AlignCenter, QString::number(grade));
    }
    if (hasFocus()) {
        painter.setPen(palette().highlight().color());
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
    }
}

} // namespace orrery::editor
