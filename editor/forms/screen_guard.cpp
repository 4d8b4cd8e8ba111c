#include "editor/forms/screen_guard.h"

#include <QApplication>
#include <QScreen>

namespace orrery::editor {

QSize room_on_screen(const QWidget& window) {
    return window.screen()->availableSize() - QSize(8, 40);
}

ScreenGuard::ScreenGuard(QObject* parent) : QObject(parent) {
    qApp->installEventFilter(this);
}

bool ScreenGuard::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::Show || event->spontaneous() || watched == parent() || !watched->isWidgetType()) {
        return false;
    }
    if (auto& window = static_cast<QWidget&>(*watched);
        window.windowType() == Qt::Dialog || window.windowType() == Qt::Window) {
        window.resize(window.size().boundedTo(room_on_screen(window)));
    }
    return false;
}

} // namespace orrery::editor
