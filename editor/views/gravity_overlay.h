#pragma once

#include "editor/views/viewport.h"
#include "pipeline/gravity/gravity_bake.h"

#include <QImage>
#include <QPainter>

namespace orrery::editor {

/// A heat map and arrows of the pull, from a table baked as the game's is and read by the game's own look-up.
class GravityOverlay {
public:
    /// Bakes again only if a planet or the size has changed.
    void follow(const Level& level);

    void paint(QPainter& painter, const Viewport& view);

    /// In px/s^2.
    QPointF pull_at(QPointF at) const;

private:
    void paint_heat(QPainter& painter, const Viewport& view, const QRectF& area);
    void paint_arrows(QPainter& painter, const Viewport& view, const QRectF& area) const;

    std::vector<Body> bodies_;
    Pair size_px_;
    BakedGravity gravity_;
    QImage heat_;
    std::optional<Viewport> heat_view_; ///< What `heat_` was drawn for.
};

} // namespace orrery::editor
