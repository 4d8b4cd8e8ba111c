#pragma once

#include <QObject>

namespace orrery::editor {

/// Sends wheel events over a spin box, a combo box or a slider to the scrolling panel around it, so that scrolling
/// neither changes a value nor moves the focus.
class WheelGuard : public QObject {
public:
    explicit WheelGuard(QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace orrery::editor
