#pragma once

#include "editor/document/drawables.h"
#include "editor/forms/footprint_painter.h"
#include "editor/views/viewport.h"

namespace orrery::editor {

/// The footprints of the visible layers, from bottom to top.
std::vector<ShownFootprint> shown_footprints(Drawables& drawables, const Selection& selection);

/// A picture of the footprints in view. Only what has changed is painted again, so a drag of one point of a large
/// cave stays quick.
class FootprintLayer {
public:
    void paint(QPainter& painter, const Viewport& view, Artwork& artwork, std::vector<ShownFootprint> shown);

private:
    QRect changed_pixels(const std::vector<ShownFootprint>& shown) const;

    std::tuple<Viewport, double, std::size_t> made_for_; ///< The view, its pixel ratio and the artwork's revision.
    std::optional<FootprintPainter> footprint_painter_;
    std::vector<ShownFootprint> shown_;
    QImage picture_;
};

} // namespace orrery::editor
