#pragma once

#include "editor/document/drawables.h"
#include "editor/document/latest_job.h"
#include "editor/views/gravity_picture.h"
#include "pipeline/level/gravity/planets.h"

#include <QPainter>

#include <mutex>

namespace orrery::editor {

/// Shows a level's gravity on the canvas. The table is baked and drawn on another thread, so a frame shows the
/// newest finished picture and never waits.
class GravityOverlay {
public:
    /// `on_new_picture` is called whenever a picture is ready.
    explicit GravityOverlay(const std::function<void()>& on_new_picture);

    /// Asks for a new picture if anything has changed since the last call.
    void paint(QPainter& painter, const Viewport& view, const Level& level, Drawables& drawables,
               GravityLayers layers);

    /// The scale of the heat map, or of the error.
    void paint_legend(QPainter& painter, GravityLayers layers) const;

    /// Null until there is a picture.
    const GravityField* field() const { return shown_.field.get(); }

    /// Whether the picture is that of the last `paint`.
    bool is_current() const { return !job_.is_busy(); }

private:
    struct Picture {
        std::shared_ptr<const GravityField> field;
        Viewport view;
        QImage image;
    };

    /// A field whose table is baked by the first picture that needs it.
    struct PendingField {
        GravityField field;
        std::once_flag baking;
    };

    std::optional<std::tuple<std::size_t, Viewport, GravityLayers, double>> asked_;
    std::shared_ptr<PendingField> latest_;
    Picture shown_;
    LatestJob<Picture> job_;
};

} // namespace orrery::editor
