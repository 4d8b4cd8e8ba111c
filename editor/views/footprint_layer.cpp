#include "editor/views/footprint_layer.h"

namespace orrery::editor {
namespace {

/// The box round the stretches in which two outlines differ, with the corner on each side of them.
geometry::Box box_round_difference(const geometry::Outline& before, const geometry::Outline& after) {
    const std::ptrdiff_t alike_at_start = std::ranges::mismatch(before, after).in1 - before.begin();
    const std::ptrdiff_t alike_at_end = std::min(
        std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first - before.rbegin(),
        std::min(std::ssize(before), std::ssize(after)) - alike_at_start);
    geometry::Outline corners;
    for (const geometry::Outline* outline : {&before, &after}) {
        const std::ptrdiff_t count = std::ssize(*outline);
        for (std::ptrdiff_t index = alike_at_start - 1; index <= count - alike_at_end; ++index) {
            corners.push_back(outline->begin()[(index + count) % count]);
        }
    }
    return geometry::box_around(corners);
}

} // namespace

std::vector<ShownFootprint> shown_footprints(Drawables& drawables, const Selection& selection) {
    std::vector<ShownFootprint> shown;
    for (const Drawable* drawable : drawables.with_footprints()) {
        if (!drawable->is_hidden) {
            shown.push_back({drawable->footprint, selection.contains(drawable->key)});
        }
    }
    return shown;
}

QRect FootprintLayer::changed_pixels(const std::vector<ShownFootprint>& shown) const {
    if (shown.size() != shown_.size()) {
        return picture_.rect();
    }
    QRect changed;
    for (std::size_t index = 0; index < shown.size(); ++index) {
        const Footprint& before = *shown_[index].footprint;
        const Footprint& after = *shown[index].footprint;
        if (shown[index].is_selected != shown_[index].is_selected ||
            (&before != &after && before.style != after.style)) {
            if (before.style.is_hollow || after.style.is_hollow) {
                return picture_.rect();
            }
            changed |= footprint_painter_->pixels_of(before.box) | footprint_painter_->pixels_of(after.box);
        } else if (&before != &after) {
            changed |= footprint_painter_->pixels_of(to_qrect(box_round_difference(before.outline, after.outline)));
        }
    }
    return changed & picture_.rect();
}

void FootprintLayer::paint(QPainter& painter, const Viewport& view, Artwork& artwork,
                           std::vector<ShownFootprint> shown) {
    if (shown.empty()) {
        made_for_ = {};
        picture_ = {};
        return;
    }
    const double ratio = painter.device()->devicePixelRatioF();
    const std::tuple wanted(view, ratio, artwork.revision());
    if (std::exchange(made_for_, wanted) != wanted) {
        footprint_painter_.emplace(artwork, ratio / view.units_per_px, view.to_screen(QPointF()) * ratio, ratio);
        picture_ = QImage((view.size_px * ratio).toSize(), QImage::Format_ARGB32_Premultiplied);
        shown_.clear();
    }
    if (const QRect changed = changed_pixels(shown); !changed.isEmpty()) {
        picture_.setDevicePixelRatio(1);
        QPainter repainter(&picture_);
        repainter.setCompositionMode(QPainter::CompositionMode_Source);
        repainter.fillRect(changed, Qt::transparent);
        repainter.setCompositionMode(QPainter::CompositionMode_SourceOver);
        footprint_painter_->paint(repainter, changed, shown);
    }
    shown_ = std::move(shown);
    picture_.setDevicePixelRatio(ratio);
    painter.drawImage(QPoint(), picture_);
}

} // namespace orrery::editor
