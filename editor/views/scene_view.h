#pragma once

#include "editor/views/level_view.h"
#include "editor/views/scene_renderer.h"

#include <QElapsedTimer>

namespace orrery::editor {

/// A surface level in 3D. The right button orbits the ground under the pointer, or in free flight turns the eye.
class SceneView final : public LevelView {
    Q_OBJECT

public:
    SceneView(Workspace& workspace, Document& document, QWidget* parent = nullptr);

    const SceneCamera& camera() const { return camera_; }
    Perspective perspective() const;

    bool is_flying() const { return is_flying_; }
    /// In free flight, W, A, S and D move the eye, and Q and E lower and raise it.
    void set_flying(bool is_flying);
    bool is_weather_shown() const { return is_weather_shown_; }
    /// With the weather off the air is clear, so that the whole level can be seen.
    void set_weather_shown(bool is_shown);

    bool takes_game_frames() const override;
    player::Viewpoint viewpoint() const override;
    void set_viewpoint(const player::Viewpoint& viewpoint) override;
    std::shared_ptr<Tool> make_select_tool() const override;
    QString hint() const override;
    void zoom_to_fit() override;
    void reveal(const Record& object) override;

Q_SIGNALS:
    /// Free flight or the weather was turned on or off.
    void mode_changed();

protected:
    LevelShapes shapes() const override;
    Pointer pointer_at(const LevelShapes& shapes, QPointF px) const override;
    void zoom_at(double factor, QPointF px) override;
    void begin_navigation(Qt::MouseButton button, QPointF px) override;
    void navigate(QPointF px) override;

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    struct Navigation {
        Qt::MouseButton button = Qt::NoButton;
        QPointF last_px;
        glm::dvec3 pivot_m{};
    };

    /// Everything that the picture depends on, apart from the ground and the models.
    struct RenderInputs {
        SceneCamera camera;
        QSize size_px;
        Record settings;
        bool is_weather_shown = false;

        bool operator==(const RenderInputs&) const = default;
    };

    bool shows_surface() const;
    /// The surface under a pixel, or failing that a point some way towards it.
    glm::dvec3 target_at(QPointF px) const;
    bool is_flight_key(const QKeyEvent& event) const;
    void fly();
    gl::Conditions conditions(const Topography& topography) const;
    void refresh_picture(const LevelShapes& level_shapes);
    /// Returns false if there is none.
    bool paint_picture(QPainter& painter);

    SceneCamera camera_;
    Navigation navigation_;
    bool has_been_shown_ = false;
    bool is_flying_ = false;
    bool is_weather_shown_ = false;
    std::set<int> flight_keys_; ///< The flight keys that are held down.
    QTimer flight_;
    QElapsedTimer since_flown_;

    bool has_tried_opengl_ = false;
    std::unique_ptr<SceneRenderer> renderer_;
    std::optional<RenderInputs> rendered_inputs_;
    QImage picture_;
    /// Redraws at full quality once a software renderer is idle. With a GPU, animates the sea.
    QTimer redraw_;
    bool is_redraw_due_ = false;
    QElapsedTimer clock_;
};

} // namespace orrery::editor
