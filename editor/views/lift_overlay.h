#pragma once

#include "editor/document/latest_job.h"
#include "editor/tools/level_shapes.h"
#include "editor/views/viewport.h"

#include <QPainter>

namespace orrery::editor {

/// Shows on the canvas where a surface level's air rises and sinks, by the simulation's own function. The picture
/// is drawn on another thread, so a frame shows the newest finished one and never waits.
class LiftOverlay {
public:
    /// The air is sampled this far above the ground.
    static constexpr int height_m = 100;

    /// `on_new_picture` is called whenever a picture is ready.
    explicit LiftOverlay(const std::function<void()>& on_new_picture);

    /// Asks for a new picture if anything has changed since the last call.
    void paint(QPainter& painter, const Viewport& view, const LevelShapes& shapes);
    void paint_legend(QPainter& painter) const;

    /// Nothing in still air.
    std::optional<double> rise_m_s(QPointF at) const;

    /// Whether the picture is that of the last `paint`.
    bool is_current() const { return !job_.is_busy(); }

    struct Field;

private:
    /// All that the air depends on.
    struct Source {
        std::vector<std::tuple<std::shared_ptr<TerrainModel>, std::size_t, land::Footprint>> terrains;
        Record settings;

        bool operator==(const Source&) const = default;
    };

    struct Picture {
        QRectF area;
        QImage image;
    };

    std::optional<Source> source_;
    std::shared_ptr<const Field> latest_; ///< Null in still air.
    std::optional<Viewport> asked_view_;
    Picture shown_;
    LatestJob<Picture> job_;
};

} // namespace orrery::editor
