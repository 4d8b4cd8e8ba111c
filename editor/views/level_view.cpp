#include "editor/views/level_view.h"

#include "editor/document/edits.h"
#include "editor/document/qt_text.h"
#include "editor/tools/asset_drop.h"
#include "editor/tools/select_tool.h"
#include "formats/source/types/instance.h"

#include <QGuiApplication>
#include <QMouseEvent>

namespace orrery::editor {

LevelView::LevelView(Workspace& workspace, Document& document, QWidget* parent)
    : QWidget(parent), workspace_(workspace), document_(document), tool_(std::make_shared<SelectTool>()) {
    setMouseTracking(true);
    setAcceptDrops(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(320, 240);
    holding_.setInterval(33);
    connect(&holding_, &QTimer::timeout, this, [this] {
        if (tool_->hold()) {
            update();
        }
    });
    connect(&document, &Document::changed, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::selection_changed, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::layers_changed, this, qOverload<>(&QWidget::update));
    connect(&workspace, &Workspace::prefabs_changed, this, qOverload<>(&QWidget::update));
    connect(&workspace, &Workspace::project_changed, this, qOverload<>(&QWidget::update));
}

void LevelView::set_tool(std::shared_ptr<Tool> tool) {
    std::exchange(tool_, std::move(tool))->cancel(document_);
    update_cursor();
    update();
}

void LevelView::set_snapping(const Snapping& snapping) {
    snapping_ = snapping;
    update();
}

Pointer LevelView::pointer_for(const LevelShapes& shapes, QPointF px, Qt::KeyboardModifiers modifiers) const {
    Pointer pointer = pointer_at(shapes, px);
    pointer.modifiers = modifiers;
    pointer.snapping = snapping_;
    return pointer;
}

QPointF LevelView::target() const {
    const LevelShapes level_shapes = shapes();
    const Pointer pointer = pointer_for(level_shapes, hover_px_.value_or(QRectF(rect()).center()), {});
    return pointer.snapped(pointer.at);
}

std::optional<Pointer> LevelView::hovering_pointer(const LevelShapes& shapes) const {
    return hover_px_ && !navigation_start_px_
               ? std::optional(pointer_for(shapes, *hover_px_, QGuiApplication::keyboardModifiers()))
               : std::nullopt;
}

Pointer LevelView::acting_pointer(const LevelShapes& shapes, QPointF px, Qt::KeyboardModifiers modifiers) {
    Pointer pointer = pointer_for(shapes, px, modifiers);
    pointer.tell = [this](const QString& message) { Q_EMIT told(message); };
    return pointer;
}

bool LevelView::offer_key(QKeyCombination key) {
    if (!document_.level() || !tool_->takes_key(document_, key)) {
        return false;
    }
    const LevelShapes level_shapes = shapes();
    tool_->press_key(acting_pointer(level_shapes, QRectF(rect()).center(), {}), key);
    update();
    return true;
}

bool LevelView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && document_.level() &&
        tool_->takes_key(document_, static_cast<QKeyEvent*>(event)->keyCombination())) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void LevelView::forward(void (Tool::*handler)(const Pointer&), const QMouseEvent& event) {
    const LevelShapes level_shapes = shapes();
    std::invoke(handler, *tool_, acting_pointer(level_shapes, event.position(), event.modifiers()));
}

bool LevelView::drop_asset_at(QPointF px, const AssetId& asset) {
    setFocus();
    const LevelShapes level_shapes = shapes();
    return drop_asset(pointer_for(level_shapes, px, {}), asset.referent, asset.id);
}

void LevelView::dragEnterEvent(QDragEnterEvent* event) {
    if (document_.level() && (asset_in(*event->mimeData()) || !files_in(*event->mimeData()).isEmpty())) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void LevelView::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    if (const std::optional<AssetId> asset = asset_in(*event->mimeData()); !asset) {
        Q_EMIT files_dropped(files_in(*event->mimeData()), event->position());
    } else if (!drop_asset_at(event->position(), *asset)) {
        Q_EMIT drop_refused(*asset);
    }
}

void LevelView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!document_.level() || event->button() != Qt::LeftButton || is_space_held_ ||
        tool_->cursor() != Qt::ArrowCursor) {
        mousePressEvent(event);
        return;
    }
    const std::vector<Record> selected =
        document_.selection().size() == 1 ? selected_objects(document_) : std::vector<Record>();
    if (!selected.empty() && selected.front().has(Trait::Members) && tip_.isEmpty()) {
        Q_EMIT prefab_wanted(selected.front().text(key::prefab));
    } else {
        forward(&Tool::double_click, *event);
    }
}

void LevelView::click_right_button(const QMouseEvent& event) {
    if (offer_key(Qt::Key_Return)) {
        return;
    }
    if (tool_->cursor() != Qt::ArrowCursor || !document_.level()) {
        Q_EMIT tool_dismissed();
        return;
    }
    // A press selects the object under the pointer, and keeps a selection that already has it.
    forward(&Tool::press, event);
    tool_->cancel(document_);
    Q_EMIT menu_wanted(event.globalPosition().toPoint());
}

void LevelView::mousePressEvent(QMouseEvent* event) {
    if (!document_.level()) {
        return;
    }
    if (event->button() == Qt::LeftButton && !is_space_held_) {
        pressed_px_ = event->position();
        forward(&Tool::press, *event);
        holding_.start();
        if (tool_->preview(pointer_at(shapes(), event->position()))) {
            hover_px_.reset(); // The ghost would hide what was just placed.
        }
    } else {
        navigation_start_px_ = event->position();
        begin_navigation(event->button(), event->position());
    }
    update_cursor();
    update();
}

void LevelView::mouseMoveEvent(QMouseEvent* event) {
    if (!document_.level()) {
        return;
    }
    if (navigation_start_px_) {
        navigate(event->position());
    } else if (event->buttons().testFlag(Qt::LeftButton)) {
        forward(&Tool::drag, *event);
    }
    hover_px_ = event->position();
    announce(event->position());
    if (event->buttons() != Qt::NoButton || tool_->cursor() != Qt::ArrowCursor) {
        update();
    }
}

void LevelView::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<QPointF> start_px = std::exchange(navigation_start_px_, std::nullopt);
    if (start_px && event->button() == Qt::RightButton &&
        (event->position() - *start_px).manhattanLength() < drag_threshold_px) {
        click_right_button(*event);
    }
    if (event->button() == Qt::LeftButton) {
        holding_.stop();
        if (document_.level()) {
            forward(&Tool::release, *event);
        }
        if (tool_->cursor() == Qt::ArrowCursor &&
            (event->position() - pressed_px_).manhattanLength() < drag_threshold_px) {
            Q_EMIT clicked();
        }
    }
    update_cursor();
    update();
}

void LevelView::wheelEvent(QWheelEvent* event) {
    constexpr double per_notch = 1.25;
    if (document_.level()) {
        zoom_at(std::pow(per_notch, event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep}),
                event->position());
    }
}

void LevelView::keyPressEvent(QKeyEvent* event) {
    if (offer_key(event->keyCombination())) {
        return;
    }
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

void LevelView::nudge(const QKeyEvent& event) {
    if (!event.isAutoRepeat()) {
        nudges_ = begin_gesture();
    }
    const double unit = snapping_.is_to_grid && document_.level() ? snapping_.step_in(*document_.level()) : 1;
    const double step = unit * (event.modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1);
    const auto towards = [&](int less, int more) {
        return (event.key() == more ? step : 0) - (event.key() == less ? step : 0);
    };
    if (!document_.level()) {
        return;
    }
    const Pair by{towards(Qt::Key_Left, Qt::Key_Right), towards(Qt::Key_Up, Qt::Key_Down)};
    if (const LevelShapes level_shapes = shapes();
        !tool_->nudge(acting_pointer(level_shapes, QRectF(rect()).center(), {}), by, nudges_)) {
        move_selection(document_, by, nudges_);
    }
}

void LevelView::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        is_space_held_ = false;
        update_cursor();
    }
}

void LevelView::focusOutEvent(QFocusEvent* /*event*/) {
    is_space_held_ = false;
    update_cursor();
}

void LevelView::leaveEvent(QEvent* /*event*/) {
    hover_px_.reset();
    Q_EMIT hovered({});
    update();
}

std::string LevelView::describe(QPointF at, const LevelShapes& shapes) const {
    const std::optional<double> ground_m = shapes.topography().ground_m(to_glm(at));
    return ground_m ? fmt::format("ground {:.0f} m", *ground_m) : "";
}

void LevelView::announce(QPointF px) {
    const LevelShapes level_shapes = shapes();
    const Pointer pointer = pointer_at(level_shapes, px);
    const std::string& unit = document_.level()->settings.table().field(key::size).unit;
    const std::string text = fmt::format("{:.0f}, {:.0f} {}    {}", pointer.at.x(), pointer.at.y(), unit,
                                         describe(pointer.at, level_shapes));
    Q_EMIT hovered(pointer.is_on_sky ? QString() : to_qt(text).trimmed());
    if (const QString tip = navigation_start_px_ ? QString() : tool_->tip(pointer);
        std::exchange(tip_, tip) != tip) {
        update_cursor();
        Q_EMIT tip_changed(tip);
    }
}

void LevelView::update_cursor() {
    if (navigation_start_px_) {
        setCursor(Qt::ClosedHandCursor);
    } else if (is_space_held_) {
        setCursor(Qt::OpenHandCursor);
    } else {
        setCursor(tip_.isEmpty() ? tool_->cursor() : Qt::SizeAllCursor);
    }
}

} // namespace orrery::editor
