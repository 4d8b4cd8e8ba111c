#pragma once

#include <QObject>
#include <QWidget>

namespace orrery::editor {

/// The largest that a window can be on its screen, with room for a title bar and a frame.
QSize room_on_screen(const QWidget& window);

/// For as long as it lives, shrinks any window but its parent that would open larger than the screen.
class ScreenGuard final : public QObject {
public:
    explicit ScreenGuard(QObject* parent);

    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace orrery::editor
