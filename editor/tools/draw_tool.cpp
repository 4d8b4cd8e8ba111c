#include "editor/tools/draw_tool.h"

#include "editor/document/edits.h"
#include "editor/document/shape_edits.h"
#include "editor/tools/point_tool.h"

#include <QLineF>

namespace orrery::editor {

std::optional<Record> DrawTool::preview(const Pointer& pointer) const {
    if (kind_ == AreaKind::Polygon || (press_ && press_->has_dragged)) {
        return std::nullopt;
    }
    std::optional<Record> object = placer_.preview(pointer);
    if (object && area_kind_of(*object) != AreaKind::Polygon) { // A type's own polygon is placed as it is.
        set_area_kind(*object, kind_);
    }
    return object;
}

void DrawTool::press(const Pointer& pointer) {
    press_ = Press{.at = pointer.at, .stroke = {glm::round(to_glm(pointer.at))}};
}

void DrawTool::drag_out(const Pointer& pointer) {
    press_->drawn = placer_.preview(pointer);
    if (!press_->drawn) {
        return;
    }
    Record& object = *press_->drawn;
    const QPointF start = snapped_point(pointer, press_->at);
    set_area(object, key::points, {});
    if (kind_ == AreaKind::Circle) {
        place(object, to_pair(start));
        set_number(object, key::radius, pointer.snapped_length(QLineF(start, pointer.at).length()));
        press_->caption = {pointer.at, QObject::tr("radius %1 %2")
                                           .arg(object.number(key::radius))
                                           .arg(to_qt(pointer.shapes.level().info().unit))};
        return;
    }
    const glm::dvec2 diagonal = to_glm(snapped_point(pointer, pointer.at) - start);
    glm::dvec2 size = glm::max(glm::abs(diagonal), 1.0);
    if (pointer.modifiers.testFlag(Qt::ShiftModifier)) {
        size = glm::dvec2(std::max(size.x, size.y));
    }
    place(object,
          to_pair(start + QPointF(std::copysign(size.x, diagonal.x), std::copysign(size.y, diagonal.y)) / 2));
    set_pair(object, key::size, {size.x, size.y});
    if (object.has(key::heading) && object.number(key::heading) != 0) {
        object.set(key::heading, 0.0);
    }
    press_->caption = {
        pointer.at, QString("%1 × %2 %3").arg(size.x).arg(size.y).arg(to_qt(pointer.shapes.level().info().unit))};
}

void DrawTool::drag(const Pointer& pointer) {
    if (!press_) {
        return;
    }
    // A hand that clicks corner after corner often slips by more than the usual threshold.
    const double threshold = 2 * drag_threshold_px * pointer.units_per_px;
    press_->has_dragged = press_->has_dragged || (pointer.at - press_->at).manhattanLength() >= threshold;
    if (kind_ == AreaKind::Polygon) {
        press_->stroke.push_back(glm::round(to_glm(pointer.at)));
    } else if (press_->has_dragged) {
        drag_out(pointer);
    }
}

bool DrawTool::is_on_an_end(const Pointer& pointer) const {
    const auto is_near = [&pointer](glm::dvec2 corner) {
        return glm::distance(corner, to_glm(pointer.at)) <= 7 * pointer.units_per_px ||
               corner == to_glm(snapped_point(pointer, pointer.at));
    };
    return !corners_.empty() && (is_near(corners_.front()) || is_near(corners_.back()));
}

void DrawTool::add_corners(const Pointer& pointer, const geometry::Outline& corners) {
    if (corners_.size() + corners.size() > limits::polygon_points) {
        pointer.tell(too_many_points_message());
        return;
    }
    corners_.insert(corners_.end(), corners.begin(), corners.end());
    corners_.erase(std::ranges::unique(corners_).begin(), corners_.end());
}

void DrawTool::close_polygon(const Pointer& pointer) {
    std::optional<Record> object = placer_.preview(pointer);
    if (!object || geometry::filled(corners_).empty()) {
        pointer.tell(QObject::tr("A polygon needs three corners that are not in a line. Add more, or press Esc."));
        return;
    }
    place_outline(*object, std::exchange(corners_, {}));
    add_object(pointer.document, *object, object->pair(key::at));
}

void DrawTool::release(const Pointer& pointer) {
    const std::optional<Press> press = std::exchange(press_, std::nullopt);
    if (!press) {
        return;
    }
    if (kind_ != AreaKind::Polygon) {
        if (const std::optional<Record> object = press->has_dragged ? press->drawn : preview(pointer)) {
            add_object(pointer.document, *object, object->pair(key::at));
        }
    } else if (press->has_dragged) {
        const bool closes = corners_.empty() || is_on_an_end(pointer);
        geometry::Outline line = geometry::simplified(press->stroke, std::max(1.0, 1.5 * pointer.units_per_px));
        if (!closes) {
            line.push_back(press->stroke.back());
        }
        add_corners(pointer, line);
        if (closes) {
            close_polygon(pointer);
        }
    } else if (is_on_an_end(pointer)) {
        close_polygon(pointer);
    } else {
        add_corners(pointer, {to_glm(snapped_point(pointer, press->at))});
    }
}

bool DrawTool::cancel(Document& /*document*/) {
    const bool was_drawing = press_ || !corners_.empty();
    press_.reset();
    corners_.clear();
    return was_drawing;
}

bool DrawTool::takes_key(const Document& /*document*/, QKeyCombination key) const {
    constexpr std::array keys{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Backspace, Qt::Key_Delete};
    return !corners_.empty() && (std::ranges::count(keys, key.key()) > 0 || key == (Qt::CTRL | Qt::Key_Z));
}

void DrawTool::press_key(const Pointer& pointer, QKeyCombination key) {
    if (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) {
        close_polygon(pointer);
    } else {
        corners_.pop_back();
    }
}

std::vector<QPolygonF> DrawTool::outlines(const Pointer& pointer) const {
    if (corners_.empty() || press_) {
        return {};
    }
    const QPointF first = to_qpoint(corners_.front());
    const QPointF next = is_on_an_end(pointer) ? first : snapped_point(pointer, pointer.at);
    return {QPolygonF({to_qpoint(corners_.back()), next}), QPolygonF({next, first})};
}

ToolOverlay DrawTool::overlay(const Document& /*document*/, const LevelShapes& /*shapes*/) const {
    if (press_ && press_->drawn) {
        return {.ghosts = {*press_->drawn}, .caption = press_->caption};
    }
    ToolOverlay overlay;
    const QPolygonF line = to_qpolygon(corners_) + (press_ ? to_qpolygon(press_->stroke) : QPolygonF());
    if (kind_ == AreaKind::Polygon && !line.isEmpty()) {
        overlay.lines.push_back({line});
        for (const glm::dvec2 corner : corners_) {
            overlay.grips.emplace_back(to_qpoint(corner), ToolOverlay::Grip::Corner);
        }
        overlay.grips.emplace_back(line.front(), ToolOverlay::Grip::Point);
    }
    return overlay;
}

} // namespace orrery::editor
