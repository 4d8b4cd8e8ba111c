#include "editor/tools/select_tool.h"

#include "editor/document/edits.h"
#include "editor/document/satellites.h"
#include "formats/source/area.h"

namespace orrery::editor {
namespace {

/// Takes x, y or both from other objects that are nearly in line with `at`, and draws a line to each.
QPointF lined_up(QPointF at, const Pointer& pointer, const Selection& satellites, ToolOverlay& feedback) {
    constexpr QColor guide_colour(0xFF, 0x7A, 0xD9);
    const double reach = 6 * pointer.units_per_px;
    std::array<const Drawable*, 2> nearest{};
    for (const Drawable* drawable : pointer.shapes.drawables().stack()) {
        const QPointF offset = drawable->at - at;
        for (std::size_t axis = 0; axis < nearest.size(); ++axis) {
            if (std::abs(axis == 0 ? offset.x() : offset.y()) < reach && !drawable->is_hidden &&
                !pointer.document.selection().contains(drawable->key) && !satellites.contains(drawable->key) &&
                (nearest[axis] == nullptr ||
                 offset.manhattanLength() < (nearest[axis]->at - at).manhattanLength())) {
                nearest[axis] = drawable;
            }
        }
    }
    const QPointF snapped(nearest[0] != nullptr ? nearest[0]->at.x() : at.x(),
                          nearest[1] != nullptr ? nearest[1]->at.y() : at.y());
    for (const Drawable* drawable : nearest) {
        if (drawable != nullptr) {
            feedback.lines.push_back({QPolygonF({snapped, drawable->at}), guide_colour});
        }
    }
    return snapped;
}

/// A turret that is dragged by itself slides round its planet, or onto the one under the pointer.
void reseat(Record& turret, const Pointer& pointer) {
    if (const Drawable* const planet = pointer.shapes.drawable_at(pointer.at, &Drawable::is_planet)) {
        turret.set(key::planet, planet->object->text(key::id));
    }
    place(turret, to_pair(pointer.shapes.drawables().start_of(turret).toPoint()));
}

/// The points of a polygon that is small on the screen would leave nothing to drag it by.
bool shows_points(const Document& document, const LevelShapes& shapes) {
    constexpr double least_side_px = 28;
    if (document.selection().size() != 1) {
        return false;
    }
    const Drawable& drawable = shapes.drawables().of(*document.selection().begin()).front();
    return drawable.footprint && area_kind_of(*drawable.object) == AreaKind::Polygon &&
           std::max(drawable.footprint->box.width(), drawable.footprint->box.height()) >=
               least_side_px * shapes.units_per_px();
}

/// Empty unless the pointer is on a member of the selected instance.
std::string member_under(const Pointer& pointer) {
    const Record* const instance = pointer.extends_selection() ? nullptr : selected_instance(pointer.document);
    const Drawable* const top =
        instance != nullptr
            ? pointer.shapes.drawable_at(pointer.at, [](const Drawable& any) { return !any.is_locked; })
            : nullptr;
    return top != nullptr && top->is_member && pointer.document.selection().contains(top->key)
               ? id_in_prefab(*top->object, *instance)
               : "";
}

} // namespace

void SelectTool::press(const Pointer& pointer) {
    Document& document = pointer.document;
    const Handles handles = handles_of(document, pointer.shapes);
    if (shows_points(document, pointer.shapes) && handles.at(pointer) == nullptr &&
        (PointTool::is_on_grip(pointer) || (pointer.extends_selection() && points_.has_chosen(document)))) {
        points_.press(pointer);
        return;
    }
    points_ = {};
    press_ = Press{.at = pointer.at, .clicked_member = member_under(pointer)};
    if (const Handle* const handle = handles.at(pointer)) {
        press_->handle = *handle;
        // A click without a drag selects what is under the origin's handle.
        press_->object = document.selection().empty() ? pointer.shapes.object_at(pointer.at) : std::nullopt;
    } else {
        press_->object = pointer.shapes.object_at(pointer.at);
        press_->kept = pointer.extends_selection() ? document.selection() : Selection{};
        press_->moves = press_->object && !pointer.extends_selection();
        if (!press_->moves) {
            document.select(press_->kept);
        } else if (!document.selection().contains(*press_->object)) {
            document.select({*press_->object});
        }
    }
    if (selected_member_drawable(document) != nullptr &&
        (press_->handle || press_->clicked_member == document.member())) {
        press_->originals.emplace(*document.selection().begin(), press_->member.emplace(document).placed());
    } else if (press_->handle || press_->moves) {
        document.select_member("");
        take_hold(document);
    }
}

void SelectTool::take_hold(const Document& document) {
    const Selection& selection = document.selection();
    press_->satellites = satellites_of(document, selection);
    for (const ObjectKey key : selection) {
        press_->originals.emplace(key, document.level()->objects.at(key));
    }
    // A group's handles turn and scale its satellites with it.
    if (press_->handle && selection.size() > 1) {
        std::ranges::set_difference(press_->satellites, selection,
                                    std::inserter(press_->carried, press_->carried.end()));
    }
    for (const ObjectKey key : press_->carried) {
        tie_to_hub(press_->originals.emplace(key, document.level()->objects.at(key)).first->second,
                   document.drawables());
    }
    for (auto& [key, object] : press_->originals) {
        if (document.drawables().is_seated(object) && !press_->satellites.contains(key) && press_->moves) {
            place(object, to_pair(document.drawables().start_of(object).toPoint()));
        }
    }
}

void SelectTool::redo_drag(Document& document, const std::function<void(Record&)>& change) const {
    const bool turns = press_->handle && press_->handle->grip == ToolOverlay::Grip::Turn;
    const std::string_view verb = press_->handle ? (turns ? "Turn" : "Reshape") : "Move";
    if (press_->member) {
        press_->member->change(document, verb, press_->gesture, change);
        return;
    }
    if (document.selection().empty() && press_->originals.empty()) {
        Record settings = document.level()->settings;
        change(settings);
        set_setting(document, key::origin, settings.value(key::origin), press_->gesture);
        return;
    }
    // The file may have been reloaded since the press.
    Selection carried = press_->carried;
    std::erase_if(carried, [&](ObjectKey key) { return !document.level()->objects.contains(key); });
    const auto redo = [&](ObjectKey key, Record& object) {
        if (const auto original = press_->originals.find(key);
            original != press_->originals.end() && original->second.text(key::id) == object.text(key::id)) {
            object = original->second;
            change(object);
        }
    };
    change_selection(document, verb, press_->gesture, redo, std::move(carried));
}

void SelectTool::move(const Pointer& pointer) {
    QPointF offset = (pointer.at - press_->at).toPoint();
    if (pointer.modifiers.testFlag(Qt::ShiftModifier)) {
        (std::abs(offset.x()) < std::abs(offset.y()) ? offset.rx() : offset.ry()) = 0;
    }
    const QPointF held = to_qpoint(press_->originals.at(*press_->object).pair(key::at));
    QPointF to = pointer.is_on_grid() ? pointer.snapped(held + offset) : held + offset;
    if (pointer.snapping.is_to_objects) {
        to = lined_up(to, pointer, press_->satellites, press_->feedback);
    }
    redo_drag(pointer.document, [&](Record& object) {
        transform_object(object, {.shift = to_pair(to - held)});
        if (press_->originals.size() == 1 && pointer.shapes.drawables().is_seated(object)) {
            reseat(object, pointer);
        }
    });
}

void SelectTool::drag(const Pointer& pointer) {
    points_.drag(pointer);
    if (!press_) {
        return;
    }
    const QPointF offset = pointer.at - press_->at;
    press_->has_dragged =
        press_->has_dragged || offset.manhattanLength() >= drag_threshold_px * pointer.units_per_px;
    if (!press_->has_dragged) {
        return;
    }
    press_->feedback = {};
    if (press_->handle) {
        const QPointF to = press_->handle->at + offset;
        redo_drag(pointer.document, [&](Record& object) {
            press_->feedback.caption = {to, press_->handle->drag(object, to, pointer)};
        });
    } else if (press_->moves) {
        move(pointer);
    } else {
        band_ = QRectF(press_->at, pointer.at).normalized();
        Selection selection = pointer.shapes.objects_in(*band_);
        selection.insert(press_->kept.begin(), press_->kept.end());
        pointer.document.select(std::move(selection));
    }
}

void SelectTool::release(const Pointer& pointer) {
    points_.release(pointer);
    if (press_ && !press_->has_dragged && press_->object) {
        pointer.document.select(toggled(press_->kept, *press_->object));
        pointer.document.select_member(press_->clicked_member);
    }
    press_.reset();
    band_.reset();
}

bool SelectTool::nudge(const Pointer& pointer, Pair by, Gesture gesture) {
    return nudge_member(pointer.document, by, gesture) || points_.nudge(pointer, by, gesture);
}

void SelectTool::double_click(const Pointer& pointer) {
    const Handles handles = handles_of(pointer.document, pointer.shapes);
    if (const Handle* const handle = handles.at(pointer); handle != nullptr && handle->remove) {
        if (selected_member_drawable(pointer.document) != nullptr) {
            HeldMember(pointer.document).change(pointer.document, "Reshape", no_gesture, handle->remove);
            return;
        }
        change_selection(pointer.document, "Reshape", no_gesture,
                         [&](ObjectKey /*key*/, Record& object) { handle->remove(object); });
    } else if (shows_points(pointer.document, pointer.shapes) && PointTool::is_on_outline(pointer)) {
        points_.double_click(pointer);
    } else {
        press(pointer);
    }
}

bool SelectTool::cancel(Document& document) {
    if (!press_) {
        return points_.cancel(document);
    }
    take_back(document.history(), press_->gesture);
    press_.reset();
    band_.reset();
    return true;
}

bool SelectTool::takes_key(const Document& document, QKeyCombination key) const {
    return points_.has_chosen(document) && points_.takes_key(document, key);
}

ToolOverlay SelectTool::overlay(const Document& document, const LevelShapes& shapes) const {
    const bool is_dragging = press_ && press_->has_dragged;
    ToolOverlay overlay = is_dragging ? press_->feedback : ToolOverlay{};
    if (is_dragging && (!press_->handle || document.selection().size() > 1)) {
        return overlay;
    }
    if (!is_dragging && shows_points(document, shapes)) {
        overlay = points_.overlay(document, shapes);
    }
    const Handles handles = points_.is_pressed() ? Handles{} : handles_of(document, shapes);
    for (const QPolygonF& guide : handles.guides) {
        overlay.lines.push_back({guide, QColor(0x6C, 0xB8, 0xFF, 150)});
    }
    for (const Handle& handle : handles.all) {
        overlay.grips.emplace_back(handle.at, handle.grip);
    }
    return overlay;
}

QString SelectTool::tip(const Pointer& pointer) const {
    if (press_ || points_.is_pressed()) {
        return {};
    }
    const Handles handles = handles_of(pointer.document, pointer.shapes);
    if (const Handle* const handle = handles.at(pointer)) {
        return handle->tip;
    }
    return shows_points(pointer.document, pointer.shapes) ? points_.tip(pointer) : QString();
}

} // namespace orrery::editor
