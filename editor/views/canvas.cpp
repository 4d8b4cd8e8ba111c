#include "editor/views/canvas.h"

#include "editor/tools/select_tool.h"
#include "editor/views/level_painter.h"
#include "editor/views/marks.h"

#include <QPainter>

namespace orrery::editor {

std::shared_ptr<Tool> Canvas::make_select_tool() const {
    return std::make_shared<SelectTool>();
}

QString Canvas::hint() const {
    return tr("Click or drag to select and move. The wheel zooms, and the right button pans.");
}

void Canvas::set_gravity_shown(bool is_shown) {
    is_gravity_shown_ = is_shown;
    update();
}

void Canvas::zoom_at(double factor, QPointF px) {
    view_.zoom(factor, px);
    is_fitted_ = false;
    update();
}

void Canvas::zoom_to_fit() {
    constexpr double margin_px = 64;
    is_fitted_ = true;
    if (document().level()) {
        const Pair size = document().level()->settings.pair("size");
        view_.centre = to_qpoint(size) / 2;
        view_.units_per_px = std::max(size.x / (width() - margin_px), size.y / (height() - margin_px));
        update();
    }
}

void Canvas::reveal(const Record& object) {
    if (const QPointF at = to_qpoint(object.pair("at")); !view_.visible().contains(at)) {
        view_.centre = at;
        is_fitted_ = false;
        update();
    }
}

void Canvas::begin_navigation(Qt::MouseButton /*button*/, QPointF px) {
    grabbed_ = view_.to_level(px);
}

void Canvas::navigate(QPointF px) {
    view_.centre += grabbed_ - view_.to_level(px);
    is_fitted_ = false;
}

LevelShapes Canvas::shapes() const {
    return {workspace(), document().level().value(), view_.units_per_px};
}

Pointer Canvas::pointer_at(const LevelShapes& shapes, QPointF px) const {
    return {.document = document(),
            .shapes = shapes,
            .at = view_.to_level(px),
            .units_per_px = view_.units_per_px,
            .px = px};
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    if (!document().level()) {
        return;
    }
    const Level& level = *document().level();
    const LevelShapes level_shapes = shapes();
    QPainter painter(this);
    const LevelPainter layers(painter, view_, level, level_shapes, workspace().artwork());
    layers.paint_backdrop();
    if (is_gravity_shown_ && level.kind == LevelKind::Orbit) {
        gravity_.follow(level);
        gravity_.paint(painter, view_);
    }
    layers.paint_objects(document().selection());
    if (const std::optional<Pointer> pointer = hovering_pointer(level_shapes)) {
        if (const std::optional<Record> ghost = tool().preview(*pointer)) {
            layers.paint_ghost(*ghost);
        }
        layers.paint_outlines(tool().outlines(*pointer));
    }
    if (const std::optional<QRectF> band = tool().rubber_band()) {
        paint_rubber_band(painter, view_.to_screen(*band));
    }
    layers.paint_scale();
}

void Canvas::resizeEvent(QResizeEvent* /*event*/) {
    view_.size_px = size();
    if (is_fitted_) {
        zoom_to_fit();
    }
}

std::string Canvas::describe(QPointF at, const LevelShapes& shapes) const {
    const Level& level = document().level().value();
    const bool is_inside = QRectF({0, 0}, to_qpoint(level.settings.pair("size"))).contains(at);
    if (level.kind == LevelKind::Orbit && is_gravity_shown_ && is_inside) {
        const QPointF pull = gravity_.pull_at(at);
        return fmt::format("pull {:.2f} px/s²", std::hypot(pull.x(), pull.y()));
    }
    return LevelView::describe(at, shapes);
}

} // namespace orrery::editor
