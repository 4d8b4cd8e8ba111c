#pragma once

#include "editor/views/footprint_layer.h"
#include "editor/views/gap_overlay.h"
#include "editor/views/gravity_overlay.h"
#include "editor/views/level_painter.h"
#include "editor/views/level_view.h"
#include "editor/views/lift_overlay.h"
#include "editor/views/sprite_cache.h"

namespace orrery::editor {

/// A level from above.
class Canvas final : public LevelView {
    Q_OBJECT

public:
    Canvas(Workspace& workspace, Document& document, QWidget* parent = nullptr);

    const Viewport& viewport() const { return view_; }

    /// Whether the view follows the widget's size, as it does until the user moves it.
    bool is_fitted() const { return is_fitted_; }

    void look_at(QPointF centre, double units_per_px);
    void zoom_to_selection();
    void set_gravity_layers(GravityLayers layers);
    const GravityOverlay& gravity() const { return gravity_; }
    void set_lift_shown(bool is_shown);
    const LiftOverlay& lift() const { return lift_; }
    void set_gaps_shown(bool are_shown);
    const GapOverlay& gaps() const { return gaps_; }

    /// What the tool has drawn over the level.
    ToolOverlay overlay() const { return tool().overlay(document(), shapes()); }

    bool takes_game_frames() const override;
    player::Viewpoint viewpoint() const override;
    void set_viewpoint(const player::Viewpoint& viewpoint) override;
    std::shared_ptr<Tool> make_select_tool() const override;
    QString hint() const override;
    void zoom_to_fit() override;
    void reveal(const Record& object) override;

Q_SIGNALS:
    void view_changed();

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
    void paint_level(QPainter& painter, const LevelPainter& layers, const LevelShapes& level_shapes);
    void paint_game(QPainter& painter, const LevelPainter& layers, const LevelShapes& level_shapes);

    Viewport view_;
    GravityOverlay gravity_;
    GravityLayers gravity_layers_;
    LiftOverlay lift_;
    bool shows_lift_ = true;
    GapOverlay gaps_;
    bool shows_gaps_ = true;
    FootprintLayer footprints_;
    SpriteCache sprite_cache_;
    bool is_fitted_ = true;
    QPointF grabbed_; ///< The place in the level that stays under the pointer during a pan.
};

} // namespace orrery::editor
