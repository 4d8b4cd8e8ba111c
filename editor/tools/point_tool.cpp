#include "editor/tools/point_tool.h"

#include "editor/document/edits.h"
#include "editor/document/shape_edits.h"

#include <QLineF>

namespace orrery::editor {
namespace {

using geometry::Outline;

constexpr double point_reach_px = 7;

/// A shorter side has no room for the grip that adds a point.
constexpr double least_split_side_px = 44;

/// The outline of the one selected object, in the level. Empty if there is no such outline.
const Outline& edited_outline(const Document& document) {
    static const Outline none;
    if (!document.level() || document.selection().size() != 1) {
        return none;
    }
    const Drawable& drawable = document.drawables().of(*document.selection().begin()).front();
    return drawable.footprint ? drawable.footprint->outline : none;
}

glm::dvec2 end_of_side(const Outline& outline, std::size_t side) {
    return outline[(side + 1) % outline.size()];
}

glm::dvec2 middle_of_side(const Outline& outline, std::size_t side) {
    return (outline[side] + end_of_side(outline, side)) / 2.0;
}

std::optional<std::size_t> point_under(const Pointer& pointer) {
    const Outline& outline = edited_outline(pointer.document);
    const auto distance = [at = to_glm(pointer.at)](glm::dvec2 point) { return glm::distance(point, at); };
    const auto nearest = std::ranges::min_element(outline, {}, distance);
    if (outline.empty() || distance(*nearest) > point_reach_px * pointer.units_per_px) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(nearest - outline.begin());
}

/// The side whose middle is under the pointer.
std::optional<std::size_t> middle_under(const Pointer& pointer) {
    const Outline& outline = edited_outline(pointer.document);
    for (const std::size_t side : sides_of(outline, least_split_side_px * pointer.units_per_px)) {
        if (glm::distance(middle_of_side(outline, side), to_glm(pointer.at)) <=
            point_reach_px * pointer.units_per_px) {
            return side;
        }
    }
    return std::nullopt;
}

std::optional<std::size_t> side_under(const Pointer& pointer) {
    const Outline& outline = edited_outline(pointer.document);
    const glm::dvec2 at = to_glm(pointer.at);
    for (const std::size_t side : sides_of(outline, point_reach_px * pointer.units_per_px)) {
        if (glm::distance(geometry::nearest_on_line(outline[side], end_of_side(outline, side), at), at) <=
            point_reach_px * pointer.units_per_px) {
            return side;
        }
    }
    return std::nullopt;
}

std::set<std::size_t> points_where(const Outline& outline, const std::function<bool(glm::dvec2)>& is_wanted) {
    std::set<std::size_t> indices;
    for (std::size_t index = 0; index < outline.size(); ++index) {
        if (is_wanted(outline[index])) {
            indices.insert(indices.end(), index);
        }
    }
    return indices;
}

void change_points(Document& document, std::string_view verb, Gesture gesture,
                   const std::function<void(List&, const Record&)>& change) {
    change_selection(document, verb, gesture, [&change](ObjectKey /*key*/, Record& object) {
        if (area_kind_of(object) != AreaKind::Polygon) {
            set_outline(object, unturned_outline_of(object));
        }
        List points = object.list(key::points);
        change(points, object);
        set_area(object, key::points, {std::move(points)});
    });
}

void shift_points(Document& document, const std::map<std::size_t, glm::dvec2>& places, glm::dvec2 by,
                  Gesture gesture) {
    Outline in_level;
    for (const auto& [index, place] : places) {
        in_level.push_back(place + by);
    }
    change_points(document, "Move points of", gesture, [&](List& points, const Record& object) {
        const Outline moved = to_own_frame(in_level, object);
        auto next = moved.begin();
        for (const auto& [index, place] : places) {
            points.at(index) = point_value(*next++, object);
        }
    });
}

bool repeats_a_point(Outline outline) {
    std::ranges::sort(outline, {}, [](glm::dvec2 point) { return std::pair(point.x, point.y); });
    return std::ranges::adjacent_find(outline) != outline.end();
}

/// Returns false if too few points would be left. A polygon of several parts is joined up anew.
bool remove_points(Record& object, const std::set<std::size_t>& indices) {
    const Outline outline = unturned_outline_of(object);
    const auto place_of = [&object](glm::dvec2 point) { return point_value(point, object).as<Pair>(); };
    std::set<Pair> doomed;
    for (const std::size_t index : indices) {
        doomed.insert(place_of(outline[index]));
    }
    geometry::Region parts = repeats_a_point(outline) ? geometry::filled(outline) : geometry::Region{outline};
    for (Outline& part : parts) {
        std::erase_if(part, [&](glm::dvec2 point) { return doomed.contains(place_of(point)); });
    }
    std::erase_if(parts, [](const Outline& part) { return part.size() < 3; });
    if (!parts.empty()) {
        set_outline(object, geometry::as_one_outline(parts));
    }
    return !parts.empty();
}

} // namespace

QPointF snapped_point(const Pointer& pointer, QPointF at,
                      const std::function<bool(const Drawable&, std::size_t)>& is_free) {
    QPointF snapped = pointer.snapped(at);
    if (!pointer.snapping.is_to_objects) {
        return snapped;
    }
    double least = (point_reach_px + 1) * pointer.units_per_px;
    for (const Drawable* drawable : pointer.shapes.drawables().with_footprints()) {
        const Outline& outline = drawable->footprint->outline;
        for (std::size_t corner = 0; corner < outline.size() && !drawable->is_hidden; ++corner) {
            if (const double distance = glm::distance(outline[corner], to_glm(at));
                distance < least && (!is_free || is_free(*drawable, corner))) {
                least = distance;
                snapped = to_qpoint(outline[corner]);
            }
        }
    }
    return snapped;
}

bool PointTool::is_on_grip(const Pointer& pointer) {
    return point_under(pointer) || middle_under(pointer);
}

bool PointTool::is_on_outline(const Pointer& pointer) {
    return point_under(pointer) || side_under(pointer);
}

const PointTool::Indices& PointTool::chosen(const Document& document) const {
    static const Indices none;
    const bool is_current =
        document.selection().contains(choice_.object) && edited_outline(document).size() == choice_.point_count;
    return is_current ? choice_.indices : none;
}

void PointTool::choose(const Document& document, Indices indices) {
    const std::size_t count = edited_outline(document).size();
    indices.erase(indices.lower_bound(count), indices.end()); // The outline may have changed since the press.
    choice_ = indices.empty() ? Choice{} : Choice{*document.selection().begin(), count, std::move(indices)};
}

std::map<std::size_t, glm::dvec2> PointTool::chosen_places(const Document& document) const {
    const Outline& outline = edited_outline(document);
    std::map<std::size_t, glm::dvec2> places;
    for (const std::size_t index : chosen(document)) {
        places.emplace_hint(places.end(), index, outline[index]);
    }
    return places;
}

void PointTool::press(const Pointer& pointer) {
    const Document& document = pointer.document;
    const Outline& outline = edited_outline(document);
    press_ = Press{.at = pointer.at, .kept = pointer.extends_selection() ? chosen(document) : Indices{}};
    if (const std::optional<std::size_t> point = point_under(pointer)) {
        press_->held = to_qpoint(outline[*point]);
        if (!chosen(document).contains(*point)) {
            Indices indices = points_where(outline, [&](glm::dvec2 other) { return other == outline[*point]; });
            indices.insert(press_->kept.begin(), press_->kept.end());
            choose(document, std::move(indices));
        }
        press_->originals = chosen_places(document);
    } else if (const std::optional<std::size_t> side = middle_under(pointer)) {
        press_->held = to_qpoint(middle_of_side(outline, *side));
        press_->new_side = side;
    } else {
        choose(document, press_->kept);
    }
}

bool PointTool::insert(const Pointer& pointer, std::size_t side, QPointF at, Gesture gesture) {
    const std::size_t count = edited_outline(pointer.document).size();
    if (count >= limits::polygon_points) {
        pointer.tell(too_many_points_message());
    }
    if (count >= limits::polygon_points || side >= count) {
        return false;
    }
    change_points(pointer.document, "Add a point to", gesture, [&](List& points, const Record& object) {
        points.insert(points.begin() + static_cast<std::ptrdiff_t>(side + 1),
                      point_value(to_own_frame(Outline{to_glm(at)}, object).front(), object));
    });
    choose(pointer.document, {side + 1});
    return true;
}

void PointTool::move(const Pointer& pointer) {
    Document& document = pointer.document;
    if (const std::optional<std::size_t> side = std::exchange(press_->new_side, std::nullopt);
        side && insert(pointer, *side, *press_->held, press_->gesture)) {
        press_->originals = chosen_places(document);
    }
    if (press_->originals.empty() || chosen(document).empty()) { // The file may have been reloaded.
        return;
    }
    QPointF offset = pointer.at - press_->at;
    if (pointer.modifiers.testFlag(Qt::ShiftModifier)) {
        (std::abs(offset.x()) < std::abs(offset.y()) ? offset.rx() : offset.ry()) = 0;
    }
    press_->moved_to =
        snapped_point(pointer, *press_->held + offset, [this](const Drawable& shape, std::size_t corner) {
            return shape.key != choice_.object || !choice_.indices.contains(corner);
        });
    shift_points(document, press_->originals, to_glm(press_->moved_to - *press_->held), press_->gesture);
}

void PointTool::drag(const Pointer& pointer) {
    if (!press_) {
        return;
    }
    press_->has_dragged = press_->has_dragged ||
                          (pointer.at - press_->at).manhattanLength() >= drag_threshold_px * pointer.units_per_px;
    if (press_->has_dragged && press_->held) {
        move(pointer);
    } else if (press_->has_dragged) {
        band_ = QRectF(press_->at, pointer.at).normalized();
        Indices indices = points_where(edited_outline(pointer.document),
                                       [this](glm::dvec2 point) { return band_->contains(to_qpoint(point)); });
        indices.insert(press_->kept.begin(), press_->kept.end());
        choose(pointer.document, std::move(indices));
    }
}

void PointTool::release(const Pointer& pointer) {
    const std::optional<Press> press = std::exchange(press_, std::nullopt);
    band_.reset();
    if (!press || press->has_dragged || press->new_side) {
        return;
    }
    if (press->held) {
        const Indices clicked = points_where(edited_outline(pointer.document),
                                             [&](glm::dvec2 point) { return point == to_glm(*press->held); });
        Indices indices;
        std::ranges::set_symmetric_difference(press->kept, clicked, std::inserter(indices, indices.end()));
        choose(pointer.document, std::move(indices));
    } else if (const std::optional<ObjectKey> object = pointer.shapes.object_at(pointer.at);
               object && !pointer.extends_selection() && !side_under(pointer)) {
        pointer.document.select({*object});
    }
}

void PointTool::double_click(const Pointer& pointer) {
    if (point_under(pointer) && !pointer.extends_selection()) {
        choose(pointer.document, {*point_under(pointer)});
        remove_chosen(pointer);
    } else if (const std::optional<std::size_t> side = point_under(pointer) ? std::nullopt : side_under(pointer)) {
        insert(pointer, *side, pointer.snapped(pointer.at), no_gesture);
    } else {
        press(pointer);
    }
}

void PointTool::remove_chosen(const Pointer& pointer) {
    const Indices indices = chosen(pointer.document);
    change_selection(pointer.document, "Delete points of", no_gesture, [&](ObjectKey /*key*/, Record& object) {
        if (remove_points(object, indices)) {
            choice_ = {};
        } else {
            pointer.tell(QObject::tr("A polygon needs three points. To delete it whole, press Esc first."));
        }
    });
}

bool PointTool::cancel(Document& document) {
    band_.reset();
    if (const std::optional<Press> press = std::exchange(press_, std::nullopt)) {
        take_back(document.history(), press->gesture);
        return true;
    }
    const bool had_points = !chosen(document).empty();
    choice_ = {};
    return had_points;
}

bool PointTool::takes_key(const Document& document, QKeyCombination key) const {
    if (key == (Qt::CTRL | Qt::Key_A)) {
        return !edited_outline(document).empty();
    }
    return (key.key() == Qt::Key_Delete || key.key() == Qt::Key_Backspace) && !chosen(document).empty();
}

void PointTool::press_key(const Pointer& pointer, QKeyCombination key) {
    if (press_) {
        return;
    }
    if (key.key() == Qt::Key_A) {
        choose(pointer.document, points_where(edited_outline(pointer.document), [](glm::dvec2) { return true; }));
    } else {
        remove_chosen(pointer);
    }
}

bool PointTool::nudge(const Pointer& pointer, Pair by, Gesture gesture) {
    const std::map<std::size_t, glm::dvec2> places = chosen_places(pointer.document);
    if (!places.empty()) {
        shift_points(pointer.document, places, to_glm(by), gesture);
    }
    return !places.empty();
}

/// Points that crowd on the screen show only every few pixels, though each can be picked.
ToolOverlay PointTool::overlay(const Document& document, const LevelShapes& shapes) const {
    const Outline& outline = edited_outline(document);
    ToolOverlay overlay;
    const auto add = [&, spacing = 9 * shapes.units_per_px()](glm::dvec2 point, ToolOverlay::Grip grip) {
        if (overlay.grips.empty() || overlay.grips.back().second != grip ||
            glm::distance(to_glm(overlay.grips.back().first), point) >= spacing) {
            overlay.grips.emplace_back(to_qpoint(point), grip);
        }
    };
    if (press_ && press_->has_dragged && press_->held) {
        overlay.caption = {press_->moved_to, QString("%1, %2").arg(press_->moved_to.x()).arg(press_->moved_to.y())};
    } else {
        for (const std::size_t side : sides_of(outline, least_split_side_px * shapes.units_per_px())) {
            add(middle_of_side(outline, side), ToolOverlay::Grip::NewCorner);
        }
        for (const glm::dvec2 point : outline) {
            add(point, ToolOverlay::Grip::Corner);
        }
    }
    for (const std::size_t index : chosen(document)) {
        add(outline[index], ToolOverlay::Grip::ChosenCorner);
    }
    return overlay;
}

QString PointTool::tip(const Pointer& pointer) const {
    if (press_ || !is_on_grip(pointer)) {
        return {};
    }
    return point_under(pointer)
               ? QObject::tr("Drag to move this point. Shift-click chooses more, and a double click removes it.")
               : QObject::tr("Drag, or double-click, to add a point.");
}

} // namespace orrery::editor
