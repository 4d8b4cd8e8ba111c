#include "editor/forms/wheel_guard.h"

#include <QAbstractScrollArea>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QSlider>

namespace orrery::editor {
namespace {

bool holds_value(const QObject* object) {
    return qobject_cast<const QAbstractSpinBox*>(object) != nullptr ||
           qobject_cast<const QComboBox*>(object) != nullptr || qobject_cast<const QSlider*>(object) != nullptr;
}

bool is_in_scroll_area(const QWidget* widget) {
    while (widget != nullptr && qobject_cast<const QAbstractScrollArea*>(widget) == nullptr) {
        widget = widget->isWindow() ? nullptr : widget->parentWidget();
    }
    return widget != nullptr;
}

} // namespace

WheelGuard::WheelGuard(QObject* parent) : QObject(parent) {
    qApp->installEventFilter(this);
}

bool WheelGuard::eventFilter(QObject* watched, QEvent* event) {
    if ((event->type() != QEvent::Wheel && event->type() != QEvent::Show) || !holds_value(watched)) {
        return false;
    }
    auto* const widget = static_cast<QWidget*>(watched);
    if (!is_in_scroll_area(widget)) {
        return false;
    }
    // Qt gives the focus before any filter sees the wheel.
    if (event->type() == QEvent::Show) {
        widget->setFocusPolicy(widget->focusPolicy() == Qt::WheelFocus ? Qt::StrongFocus : widget->focusPolicy());
        return false;
    }
    event->ignore();
    return true;
}

} // namespace orrery::editor
