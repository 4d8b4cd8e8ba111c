#include "editor/tools/select_tool.h"

#include "editor/document/edits.h"

namespace orrery::editor {

void SelectTool::press(const Pointer& pointer) {
    Document& document = pointer.document;
    const std::optional<ObjectKey> object = pointer.shapes.object_at(pointer.at);
    press_ = Press{.at = pointer.at,
                   .object = object,
                   .kept = pointer.extends_selection ? document.selection() : Selection{},
                   .moves = object && !pointer.extends_selection};
    if (!press_->moves) {
        document.select(press_->kept);
    } else if (!document.selection().contains(*object)) {
        document.select({*object});
    }
}

void SelectTool::drag(const Pointer& pointer) {
    if (!press_) {
        return;
    }
    const QPointF offset = pointer.at - press_->at;
    press_->has_dragged =
        press_->has_dragged || offset.manhattanLength() >= drag_threshold_px * pointer.units_per_px;
    if (!press_->has_dragged) {
        return;
    }
    if (press_->moves) {
        move_to(pointer.document, offset.toPoint());
        return;
    }
    band_ = QRectF(press_->at, pointer.at).normalized();
    Selection selection = pointer.shapes.objects_in(*band_);
    selection.insert(press_->kept.begin(), press_->kept.end());
    pointer.document.select(std::move(selection));
}

void SelectTool::release(const Pointer& pointer) {
    if (press_ && !press_->has_dragged && press_->object) {
        pointer.document.select(toggled(press_->kept, *press_->object));
    }
    press_.reset();
    band_.reset();
}

bool SelectTool::cancel(Document& document) {
    if (!press_) {
        return false;
    }
    move_to(document, {});
    press_.reset();
    band_.reset();
    return true;
}

void SelectTool::move_to(Document& document, QPoint offset) {
    const QPointF step = offset - std::exchange(press_->moved, offset);
    if (!step.isNull()) {
        move_selection(document, {step.x(), step.y()}, press_->gesture);
    }
}

} // namespace orrery::editor
