#include "pipeline/level/import/shape_import.h"

#include "formats/source/area.h"
#include "formats/source/types/wall.h"

namespace orrery {
namespace {

using drawing::Form;

double within_range(double value, const Field& field) {
    return std::clamp(std::round(value * 100) / 100, field.range.least, field.range.most);
}

void set_radius(Record& object, double radius) {
    const Field& field = *object.table().find(Role::Radius);
    object.set(field.name, {within_range(radius, field)});
}

void set_heading(Record& object, double degrees) {
    // Four decimals keep the end of the longest wall within a few hundredths of a px.
    const double heading = std::round(degrees * 10'000) / 10'000 + 0.0;
    if (heading != 0 && object.has(key::heading) && !object.is_set(key::heading)) {
        object.set(key::heading, heading);
    }
}

Record with_polygon(Record object, const geometry::Outline& outline) {
    const glm::dvec2 middle = glm::round(geometry::box_around(outline).middle());
    List points;
    for (const glm::dvec2 corner : outline) {
        points.push_back({rounded_pair(corner - middle)});
    }
    object.set(key::at, rounded_pair(middle));
    object.set(key::points, std::move(points));
    return object;
}

/// Halves a region until each piece fits one polygon.
void add_pieces(const Record& object, const geometry::Region& region, std::vector<Record>& pieces) {
    geometry::Outline corners = geometry::corners_of(region);
    if (corners.size() + 2 * region.size() <= limits::polygon_points + 2) {
        const geometry::Outline outline = geometry::as_one_outline(region);
        if (!geometry::crosses_itself_more_than(outline, limits::polygon_crossings / 2)) {
            if (!outline.empty()) {
                pieces.push_back(with_polygon(object, outline));
            }
            return;
        }
    }
    const geometry::Box box = geometry::box_around(corners);
    const int axis = box.size().x > box.size().y ? 0 : 1;
    geometry::Box low_half = box.grown({1, 1});
    low_half.high[axis] = box.size()[axis] > 4 ? std::round(box.middle()[axis]) : box.middle()[axis];
    add_pieces(object, geometry::intersected(region, {geometry::rectangle(low_half)}), pieces);
    add_pieces(object, geometry::subtracted(region, {geometry::rectangle(low_half)}), pieces);
}

/// The square frame of a picture stands for a circle, if the type is a round thing such as cargo.
bool is_drawn_round(const Record& object, const drawing::Shape& shape) {
    return shape.form == Form::Circle ||
           (shape.is_picture && shape.size.x == shape.size.y && object.has(Trait::Body) &&
            !object.has(Trait::Filled) && area_kind_of(object) == AreaKind::Circle);
}

} // namespace

Pair rounded_pair(glm::dvec2 place) {
    return {std::round(place.x * 100) / 100 + 0.0, std::round(place.y * 100) / 100 + 0.0};
}

std::vector<Record> with_shape(Record object, const drawing::Shape& shape) {
    const Field* const radius = object.table().find(Role::Radius);
    const bool is_sized = std::ranges::any_of(object.entries(), [](const Entry& entry) {
        return entry.field->role == Role::Radius || entry.field->role == Role::Size ||
               entry.field->role == Role::Points;
    });
    object.set(key::at, rounded_pair(shape.at));
    if (is_sized || radius == nullptr || shape.region.empty()) {
        set_heading(object, shape.heading);
        return {std::move(object)};
    }
    // Only a drawn circle gives a radius that is not the object's own size, such as a beacon's reach.
    const bool is_circle_only = !has_area(object) || radius->name != key::radius.name;
    if (is_drawn_round(object, shape) && (shape.size.x / 2 <= radius->range.most || is_circle_only)) {
        set_radius(object, shape.size.x / 2);
    } else if (!has_area(object) || (is_circle_only && shape.is_picture)) {
        if (radius->name == key::radius.name) {
            set_radius(object, std::max(shape.size.x, shape.size.y) / 2);
        }
    } else if (shape.form == Form::Rectangle) {
        const Field& size = *object.table().find(Role::Size);
        object.set(size.name, {Pair{within_range(shape.size.x, size), within_range(shape.size.y, size)}});
    } else if (object.has(Trait::Filled) && !types::wall::is_hollow(object)) {
        std::vector<Record> pieces;
        add_pieces(object, shape.region, pieces);
        return pieces;
    } else {
        const bool is_too_long = geometry::corners_of(shape.region).size() > limits::polygon_points;
        return {with_polygon(std::move(object), is_too_long ? geometry::corners_of(shape.region)
                                                            : geometry::as_one_outline(shape.region))};
    }
    set_heading(object, shape.heading);
    return {std::move(object)};
}

void set_path(Record& object, const geometry::Outline& line) {
    const Value start{object.pair(key::at)};
    List path;
    for (const glm::dvec2 corner : line) {
        const Value place{rounded_pair(corner)};
        if (place != (path.empty() ? start : path.back())) {
            path.push_back(place);
        }
    }
    if (!path.empty() && path.back() == start) {
        path.pop_back();
    }
    object.set(key::path, std::move(path));
}

} // namespace orrery
