#include "editor/views/canvas.h"

#include "editor/document/edits.h"
#include "editor/document/qt_text.h"
#include "editor/tools/select_tool.h"
#include "editor/views/level_painter.h"

#include <QMouseEvent>

#include <cmath>

namespace orrery::editor {

Canvas::Canvas(Workspace& workspace, Document& document, QWidget* parent)
    : QWidget(parent), workspace_(workspace), document_(document), tool_(std::make_shared<SelectTool>()) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(320, 240);
    connect(&document, &Document::changed, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::selection_changed, this, qOverload<>(&QWidget::update));
    connect(&workspace, &Workspace::project_changed, this, qOverload<>(&QWidget::update));
}

void Canvas::set_tool(std::shared_ptr<Tool> tool) {
    tool_ = std::move(tool);
    update_cursor();
    update();
}

void Canvas::set_gravity_shown(bool is_shown) {
    is_gravity_shown_ = is_shown;
    update();
}

void Canvas::zoom_by(double factor) {
    view_.zoom(factor, view_.screen().center());
    is_fitted_ = false;
    update();
}

void Canvas::zoom_to_fit() {
    constexpr double margin_px = 64;
    is_fitted_ = true;
    if (document_.level()) {
        const Pair size = document_.level()->settings.pair("size");
        view_.centre = to_qpoint(size) / 2;
        view_.units_per_px = std::max(size.x / (width() - margin_px), size.y / (height() - margin_px));
        update();
    }
}

void Canvas::reveal(QPointF at) {
    if (!view_.visible().contains(at)) {
        view_.centre = at;
        is_fitted_ = false;
        update();
    }
}

LevelShapes Canvas::shapes() const {
    return {workspace_, document_.level().value(), view_.units_per_px};
}

Pointer Canvas::pointer_at(const LevelShapes& shapes, QPointF px, Qt::KeyboardModifiers modifiers) const {
    return {document_, shapes, view_.to_level(px), view_.units_per_px,
            modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier)};
}

void Canvas::forward(void (Tool::*handler)(const Pointer&), const QMouseEvent& event) {
    if (document_.level()) {
        std::invoke(handler, *tool_, pointer_at(shapes(), event.position(), event.modifiers()));
    }
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    if (!document_.level()) {
        return;
    }
    const Level& level = *document_.level();
    const LevelShapes level_shapes = shapes();
    QPainter painter(this);
    const LevelPainter layers(painter, view_, level, level_shapes, workspace_.artwork());
    layers.paint_backdrop();
    if (is_gravity_shown_ && level.kind == LevelKind::Orbit) {
        gravity_.follow(level);
        gravity_.paint(painter, view_);
    }
    layers.paint_objects(document_.selection());
    if (const std::optional<Record> ghost =
            hover_px_ ? tool_->preview(pointer_at(level_shapes, *hover_px_, {})) : std::nullopt) {
        layers.paint_ghost(*ghost);
    }
    if (const std::optional<QRectF> band = tool_->rubber_band()) {
        layers.paint_rubber_band(*band);
    }
    layers.paint_scale();
}

void Canvas::resizeEvent(QResizeEvent* /*event*/) {
    view_.size_px = size();
    if (is_fitted_) {
        zoom_to_fit();
    }
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && !is_space_held_) {
        forward(&Tool::press, *event);
        hover_px_.reset(); // The ghost would hide what was just placed.
    } else {
        pan_ = Pan{event->position(), view_.to_level(event->position())};
    }
    update_cursor();
    update();
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    if (pan_) {
        view_.centre += pan_->grabbed - view_.to_level(event->position());
        is_fitted_ = false;
    } else if (event->buttons().testFlag(Qt::LeftButton)) {
        forward(&Tool::drag, *event);
    }
    hover_px_ = event->position();
    describe(view_.to_level(event->position()));
    if (event->buttons() != Qt::NoButton || tool_->cursor() != Qt::ArrowCursor) {
        update();
    }
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    if (pan_ && event->button() == Qt::RightButton && (event->position() - pan_->start_px).manhattanLength() < 4) {
        Q_EMIT tool_dismissed();
    }
    if (event->button() == Qt::LeftButton) {
        forward(&Tool::release, *event);
    }
    pan_.reset();
    update_cursor();
    update();
}

void Canvas::wheelEvent(QWheelEvent* event) {
    constexpr double per_notch = 1.25;
    view_.zoom(std::pow(per_notch, event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep}),
               event->position());
    is_fitted_ = false;
    update();
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Space:
        is_space_held_ = true;
        update_cursor();
        break;
    case Qt::Key_Escape:
        if (!tool_->cancel(document_)) {
            Q_EMIT tool_dismissed();
        }
        update();
        break;
    case Qt::Key_Left:
    case Qt::Key_Right:
    case Qt::Key_Up:
    case Qt::Key_Down:
        nudge(*event);
        break;
    default:
        QWidget::keyPressEvent(event);
    }
}

void Canvas::nudge(const QKeyEvent& event) {
    if (!event.isAutoRepeat()) {
        nudges_ = begin_gesture();
    }
    const double step = event.modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1;
    const auto towards = [&](int less, int more) {
        return (event.key() == more ? step : 0) - (event.key() == less ? step : 0);
    };
    if (document_.level()) {
        move_selection(document_, {towards(Qt::Key_Left, Qt::Key_Right), towards(Qt::Key_Up, Qt::Key_Down)},
                       nudges_);
    }
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        is_space_held_ = false;
        update_cursor();
    }
}

void Canvas::focusOutEvent(QFocusEvent* /*event*/) {
    is_space_held_ = false;
    update_cursor();
}

void Canvas::leaveEvent(QEvent* /*event*/) {
    hover_px_.reset();
    Q_EMIT hovered({});
    update();
}

void Canvas::describe(QPointF at) {
    if (!document_.level()) {
        return;
    }
    const Level& level = *document_.level();
    std::string text = fmt::format("{:.0f}, {:.0f} {}", at.x(), at.y(), level.settings.table().field("size").unit);
    if (level.kind == LevelKind::Surface) {
        const std::optional<double> ground = shapes().ground_altitude_m(at);
        text += ground ? fmt::format("    ground {:.0f} m", *ground) : "";
    } else if (is_gravity_shown_ && QRectF({0, 0}, to_qpoint(level.settings.pair("size"))).contains(at)) {
        const QPointF pull = gravity_.pull_at(at);
        text += fmt::format("    pull {:.2f} px/s²", std::hypot(pull.x(), pull.y()));
    }
    Q_EMIT hovered(to_qt(text));
}

void Canvas::update_cursor() {
    if (pan_) {
        setCursor(Qt::ClosedHandCursor);
    } else {
        setCursor(is_space_held_ ? Qt::OpenHandCursor : tool_->cursor());
    }
}

} // namespace orrery::editor
