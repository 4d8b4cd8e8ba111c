#include "editor/tools/grab_tool.h"

#include "editor/document/edits.h"
#include "formats/io/limits.h"
#include "formats/source/types/instance.h"

#include <QLineF>

namespace orrery::editor {
namespace {

constexpr double handle_radius_px = 12;

bool is_within(QPointF point, QPointF centre, double radius) {
    return QLineF(point, centre).length() <= radius;
}

bool is_editable(const Document& document, ObjectKey key) {
    return document.layers().is_editable(document.level()->objects.at(key).text(key::layer));
}

std::vector<Marker> markers_under(const Pointer& pointer) {
    std::vector<Marker> markers = markers_of(pointer.shapes, pointer.perspective.value());
    std::erase_if(markers, [&](const Marker& marker) { return !is_editable(pointer.document, marker.key); });
    return markers;
}

} // namespace

void GrabTool::take_hold(const Pointer& pointer) {
    const Selection& selection = pointer.document.selection();
    const Topography& topography = pointer.shapes.topography();
    if (!pointer.is_on_sky) {
        const std::optional<ObjectKey> terrain = topography.terrain_at(to_glm(pointer.at));
        grab_->object = terrain && is_editable(pointer.document, *terrain) ? terrain : std::nullopt;
        grab_->motion = grab_->object && selection.contains(*grab_->object) ? Motion::Level : Motion::Box;
        grab_->grabbed_m = topography.on_surface(to_glm(pointer.at));
    }
    for (const Marker& marker : markers_under(pointer)) {
        const bool is_on_handle = selection.contains(marker.key) && marker.object->has(key::altitude) &&
                                  is_within(pointer.px, marker.handle_px(), handle_radius_px);
        if (is_on_handle || is_within(pointer.px, marker.centre_px, marker.radius_px + 3)) {
            grab_->object = marker.key;
            grab_->motion = is_on_handle ? Motion::Upright : Motion::OverGround;
            grab_->grabbed_m = marker.position_m;
            const Record* const instance =
                selection.contains(marker.key) ? selected_instance(pointer.document) : nullptr;
            const bool is_member = instance != nullptr && marker.object != instance && !pointer.extends_selection();
            grab_->clicked_member = is_member ? id_in_prefab(*marker.object, *instance) : "";
        }
    }
}

const GrabTool::Origin* GrabTool::origin_of(ObjectKey key, const Record& object) const {
    const auto found = grab_->origins.find(key);
    const bool is_same =
        found != grab_->origins.end() && found->second.object.text(key::id) == object.text(key::id);
    return is_same ? &found->second : nullptr;
}

void GrabTool::press(const Pointer& pointer) {
    Document& document = pointer.document;
    grab_ = Grab{.start_px = pointer.px, .kept = pointer.extends_selection() ? document.selection() : Selection{}};
    take_hold(pointer);
    if (pointer.extends_selection() || grab_->motion == Motion::Box) {
        grab_->motion = Motion::Box;
        document.select(grab_->kept);
        return;
    }
    if (!document.selection().contains(*grab_->object)) {
        document.select({*grab_->object});
    }
    if (selected_member_drawable(document) != nullptr && grab_->clicked_member == document.member()) {
        grab_->member.emplace(document);
    } else {
        document.select_member("");
    }
    const Topography& topography = pointer.shapes.topography();
    for (const ObjectKey key : document.selection()) {
        const Record& object = grab_->member ? grab_->member->placed() : document.level()->objects.at(key);
        const glm::dvec3 position_m = topography.position_of(object);
        grab_->origins.emplace(
            key, Origin{object, position_m, position_m.z - topography.surface_m(glm::dvec2(position_m))});
        if (object.has(Trait::Ground) && grab_->motion == Motion::OverGround) {
            grab_->motion = Motion::Level; // The ground moves too, so it cannot guide the drag.
        }
    }
}

std::optional<glm::dvec3> GrabTool::offset_m(const Pointer& pointer) const {
    const Perspective& perspective = pointer.perspective.value();
    const glm::dvec3 grabbed_m = grab_->grabbed_m;
    const QPointF moved_px = pointer.px - grab_->start_px;
    if (grab_->motion == Motion::Upright) {
        return glm::dvec3(0, 0, -moved_px.y() * perspective.metres_per_px_at(grabbed_m));
    }
    const std::optional<QPointF> grabbed_px = perspective.to_screen(grabbed_m);
    if (!grabbed_px) {
        return std::nullopt;
    }
    const glm::dvec3 eye_m = perspective.view().eye_m;
    const glm::dvec3 ray = perspective.ray_through(*grabbed_px + moved_px);

    // The object slides on a copy of the surface raised by its height, unless the eye is below that.
    const Topography& topography = pointer.shapes.topography();
    const glm::dvec3 lift(0, 0, grab_->origins.at(*grab_->object).height_m);
    const bool is_eye_above = eye_m.z - lift.z > topography.surface_m(glm::dvec2(eye_m));
    if (grab_->motion == Motion::OverGround && is_eye_above) {
        const std::optional<glm::dvec3> foot_m = topography.hit(eye_m - lift, ray);
        return foot_m ? std::optional(glm::dvec3(glm::dvec2(*foot_m - grabbed_m), 0)) : std::nullopt;
    }
    const double distance_m = (grabbed_m.z - eye_m.z) / ray.z;
    const bool is_ahead = distance_m > 0 && distance_m < 4.0 * limits::surface_side_m;
    return is_ahead ? std::optional(eye_m + ray * distance_m - grabbed_m) : std::nullopt;
}

void GrabTool::move_by(glm::dvec3 offset, const Pointer& pointer) const {
    const Motion motion = grab_->motion;
    const ObjectChange move = [&](ObjectKey key, Record& object) {
        const Origin* const origin = origin_of(key, object);
        if (origin == nullptr) {
            return;
        }
        const glm::dvec3 position_m = origin->position_m + glm::round(offset);
        object = origin->object;
        transform_object(object, {.shift = {std::round(offset.x), std::round(offset.y)}});
        if (object.has(key::lift) && motion == Motion::Upright) {
            set_number(object, key::lift, std::round(object.number(key::lift) + offset.z));
        }

        const bool is_grounded = stands_on_ground(origin->object);
        if (!object.has(key::altitude) || motion == Motion::Level ||
            (is_grounded && motion == Motion::OverGround)) {
            return;
        }
        const double surface_m = pointer.shapes.topography().surface_m(glm::dvec2(position_m));
        const double height_m = std::max(0.0, origin->height_m + offset.z);
        const double altitude_m = std::min<double>(std::round(surface_m + height_m), limits::highest_m);
        object.set(key::altitude, can_stand(object) && height_m == 0 ? Value{} : Value{altitude_m});
    };
    if (grab_->member) {
        grab_->member->change(pointer.document, "Move", grab_->gesture,
                              [&](Record& member) { move(*grab_->object, member); });
    } else {
        change_selection(pointer.document, "Move", grab_->gesture, move);
    }
}

void GrabTool::select_in_box(const Pointer& pointer) {
    band_ = QRectF(grab_->start_px, pointer.px).normalized();
    Selection selection = grab_->kept;
    for (const Marker& marker : markers_under(pointer)) {
        if (band_->contains(marker.centre_px)) {
            selection.insert(marker.key);
        }
    }
    pointer.document.select(std::move(selection));
}

void GrabTool::drag(const Pointer& pointer) {
    if (!grab_) {
        return;
    }
    grab_->has_dragged =
        grab_->has_dragged || (pointer.px - grab_->start_px).manhattanLength() >= drag_threshold_px;
    if (!grab_->has_dragged) {
        return;
    }
    if (grab_->motion == Motion::Box) {
        select_in_box(pointer);
    } else if (const std::optional<glm::dvec3> offset = offset_m(pointer)) {
        const QPointF held = to_qpoint(glm::dvec2(grab_->origins.at(*grab_->object).position_m));
        const QPointF shift = pointer.snapped(held + to_qpoint(glm::dvec2(*offset))) - held;
        move_by(pointer.is_on_grid() && grab_->motion != Motion::Upright ? glm::dvec3(to_glm(shift), 0) : *offset,
                pointer);
    }
}

void GrabTool::release(const Pointer& pointer) {
    if (grab_ && !grab_->has_dragged && grab_->object) {
        pointer.document.select(toggled(grab_->kept, *grab_->object));
        pointer.document.select_member(grab_->clicked_member);
    }
    grab_.reset();
    band_.reset();
}

bool GrabTool::cancel(Document& document) {
    if (!grab_) {
        return false;
    }
    if (grab_->member) {
        take_back(document.history(), grab_->gesture);
    }
    change_selection(document, "Move", grab_->gesture, [this](ObjectKey key, Record& object) {
        if (const Origin* const origin = origin_of(key, object)) {
            object = origin->object;
        }
    });
    grab_.reset();
    band_.reset();
    return true;
}

} // namespace orrery::editor
