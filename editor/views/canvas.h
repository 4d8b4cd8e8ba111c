#pragma once

#include "editor/document/commands.h"
#include "editor/tools/tool.h"
#include "editor/views/gravity_overlay.h"

#include <QWidget>

namespace orrery::editor {

/// A level from above. The left button goes to the tool; the wheel zooms; the middle or right button, or Space,
/// pans.
class Canvas : public QWidget {
    Q_OBJECT

public:
    Canvas(Workspace& workspace, Document& document, QWidget* parent = nullptr);

    const Viewport& viewport() const { return view_; }

    void set_tool(std::shared_ptr<Tool> tool);
    void set_gravity_shown(bool is_shown);

    void zoom_by(double factor);
    void zoom_to_fit();

    /// Pans only if the place is out of view.
    void reveal(QPointF at);

Q_SIGNALS:
    /// Where the pointer is, and the pull or the ground there. Empty when it leaves.
    void hovered(const QString& description);

    /// The user pressed Escape, or clicked the right button, with nothing else to cancel.
    void tool_dismissed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Pan {
        QPointF start_px;
        QPointF grabbed; ///< The place in the level that stays under the pointer.
    };

    LevelShapes shapes() const;
    Pointer pointer_at(const LevelShapes& shapes, QPointF px, Qt::KeyboardModifiers modifiers) const;
    void forward(void (Tool::*handler)(const Pointer&), const QMouseEvent& event);
    void nudge(const QKeyEvent& event);
    void describe(QPointF at);
    void update_cursor();

    Workspace& workspace_;
    Document& document_;
    std::shared_ptr<Tool> tool_;
    Viewport view_;
    GravityOverlay gravity_;
    bool is_gravity_shown_ = true;
    bool is_fitted_ = true; ///< The view follows the widget's size until the user moves it.
    bool is_space_held_ = false;
    std::optional<Pan> pan_;
    std::optional<QPointF> hover_px_;
    Gesture nudges_ = no_gesture;
};

} // namespace orrery::editor
