#include "formats/source/area.h"

#include "formats/source/object_checker.h"

namespace orrery {
namespace {

constexpr double longest_side_px = 2 * limits::orbit_side_px;

/// Stands in for the default of the two rows that do not count unless they are set.
constexpr std::string_view not_usual = "none";

void check_polygon(const Record& object, const Reporter& report) {
    const std::size_t count = object.list(key::points).size();
    if (count < 3) {
        report.error(
            "a polygon needs at least three points, and this has {}; write them as [[x, y], [x, y], [x, y]]",
            count);
    } else if (count > limits::polygon_points) {
        report.error("the polygon has {} points, past the limit of {}; simplify it, or split it", count,
                     limits::polygon_points);
    } else if (geometry::crosses_itself_more_than(unturned_outline_of(object), limits::polygon_crossings)) {
        report.error("the polygon crosses itself past the limit of {} times; check the order of its points",
                     limits::polygon_crossings);
    }
}

} // namespace

std::vector<Field> shape_fields(const LevelKindInfo& level, Field radius, std::optional<Pair> usual_size) {
    const std::string unit(level.unit);
    Table table{.fields = {std::move(radius).as(Role::Radius),
                           Field::pair(key::size, {"width", "height"}, unit, {0.01, longest_side_px},
                                       usual_size.value_or(Pair{64, 64}), "Makes it a rectangle.")
                               .as(Role::Size),
                           Field::pair(key::points.name, {"x", "y"}, unit, {-longest_side_px, longest_side_px}, {},
                                       "Makes it a polygon with these corners, relative to `at`.")
                               .as(Role::Points)
                               .list()}};
    set_usual_area(table, usual_size ? FieldKey(key::size) : FieldKey(key::radius));
    return std::move(table.fields);
}

std::vector<Field> area_fields(const LevelKindInfo& level, Field radius, std::optional<Pair> usual_size) {
    return level.has_ground ? std::vector{std::move(radius).as(Role::Radius)}
                            : shape_fields(level, std::move(radius), usual_size);
}

void set_usual_area(Table& table, FieldKey usual) {
    for (Field& field : table.fields) {
        if (std::ranges::count(area_keys, FieldKey(field.name)) > 0 && field.name != usual) {
            field.fallback_note = not_usual;
        }
    }
}

bool has_area(const Record& object) {
    return object.table().find(Role::Points) != nullptr;
}

AreaKind area_kind_of(const Record& object) {
    if (!has_area(object)) {
        return object.has(Trait::Runway) ? AreaKind::Rectangle : AreaKind::Circle;
    }
    const auto is_set = [&object](FieldKey field) { return object.is_set(field); };
    const auto is_usual = [&object](FieldKey field) {
        return object.table().field(field).fallback_note != not_usual;
    };
    const auto* const set = std::ranges::find_if(area_keys, is_set);
    return static_cast<AreaKind>((set != area_keys.end() ? set : std::ranges::find_if(area_keys, is_usual)) -
                                 area_keys.begin());
}

geometry::Outline unturned_outline_of(const Record& object) {
    const AreaKind kind = area_kind_of(object);
    if (kind == AreaKind::Circle) {
        return geometry::circle(extent_of(object) / 2);
    }
    if (kind == AreaKind::Rectangle) {
        const glm::dvec2 half(object.pair(key::size).x / 2, object.pair(key::size).y / 2);
        return geometry::rectangle({-half, half});
    }
    geometry::Outline outline;
    for (const Value& point : object.list(key::points)) {
        outline.emplace_back(point.as<Pair>().x, point.as<Pair>().y);
    }
    return outline;
}

geometry::Outline outline_of(const Record& object) {
    return geometry::turned(unturned_outline_of(object),
                            object.has(key::heading) ? object.number(key::heading) : 0);
}

double extent_of(const Record& object) {
    if (area_kind_of(object) == AreaKind::Circle) {
        return 2 * object.number(object.table().find(Role::Radius)->name);
    }
    const geometry::Box box = geometry::box_around(unturned_outline_of(object));
    return 2 * std::max({-box.low.x, -box.low.y, box.high.x, box.high.y});
}

void check_area(const Record& object, const ObjectChecker& checker) {
    const FieldKey first = area_keys.at(static_cast<std::size_t>(area_kind_of(object)));
    for (const FieldKey other : area_keys) {
        if (other != first && object.is_set(other)) {
            checker.about(object, other)
                .error("the {} '{}' has both '{}' and '{}'; keep one", object.table().key, object.text(key::id),
                       first.name, other.name);
        }
    }
    if (first == key::points) {
        check_polygon(object, checker.about(object, key::points));
    }
}

std::size_t point_count_of(const Record& object) {
    const bool has_body_path = object.has(key::spin) && object.is_set(key::path);
    return (area_kind_of(object) == AreaKind::Polygon ? object.list(key::points).size() : 0) +
           (has_body_path ? object.list(key::path).size() : 0);
}

} // namespace orrery
