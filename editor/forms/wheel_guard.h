#pragma once

#include <QObject>

namespace orrery::editor {

/// While it lives, the wheel over a spin box, a combo box or a slider in a panel that scrolls goes to that panel.
/// It neither changes the value nor takes the focus.
class WheelGuard : public QObject {
public:
    explicit WheelGuard(QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace orrery::editor
