#pragma once

#include "editor/views/gravity_overlay.h"
#include "editor/views/level_view.h"

namespace orrery::editor {

/// A level from above.
class Canvas final : public LevelView {
    Q_OBJECT

public:
    Canvas(Workspace& workspace, Document& document, QWidget* parent = nullptr)
        : LevelView(workspace, document, parent) {}

    const Viewport& viewport() const { return view_; }
    void set_gravity_shown(bool is_shown);

    std::shared_ptr<Tool> make_select_tool() const override;
    QString hint() const override;
    void zoom_to_fit() override;
    void reveal(const Record& object) override;

protected:
    LevelShapes shapes() const override;
    Pointer pointer_at(const LevelShapes& shapes, QPointF px) const override;
    void zoom_at(double factor, QPointF px) override;
    void begin_navigation(Qt::MouseButton button, QPointF px) override;
    void navigate(QPointF px) override;
    std::string describe(QPointF at, const LevelShapes& shapes) const override;

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    Viewport view_;
    GravityOverlay gravity_;
    bool is_gravity_shown_ = true;
    bool is_fitted_ = true; ///< The view follows the widget's size until the user moves it.
    QPointF grabbed_;       ///< The place in the level that stays under the pointer during a pan.
};

} // namespace orrery::editor
