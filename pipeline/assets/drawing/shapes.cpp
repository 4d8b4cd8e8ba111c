#include "pipeline/assets/drawing/shapes.h"

#include <algorithm>
#include <numbers>

namespace orrery::drawing {
namespace {

constexpr double furthest_px = 1e7;

/// The lengths that a unit along each axis gets.
glm::dvec2 stretch_of(const Transform& transform) {
    return {glm::length(glm::dvec2(transform[0])), glm::length(glm::dvec2(transform[1]))};
}

bool keeps_right_angles(const Transform& transform) {
    const glm::dvec2 stretch = stretch_of(transform);
    return std::abs(glm::dot(glm::dvec2(transform[0]), glm::dvec2(transform[1]))) <= 1e-5 * stretch.x * stretch.y;
}

struct Edge {
    glm::dvec2 top;
    glm::dvec2 bottom;

    bool separates(const Edge& other) const {
        return geometry::cross(bottom - top, other.top - top) * geometry::cross(bottom - top, other.bottom - top) <
               0;
    }
};

/// A sweep's time grows with the edges that share a row, and with those that cross.
void check_tangles(const std::vector<geometry::Outline>& outlines, Reading& reading) {
    std::vector<Edge> edges;
    for (const geometry::Outline& outline : outlines) {
        for (std::size_t index = 0; index < outline.size(); ++index) {
            const glm::dvec2 from = outline[index];
            const glm::dvec2 to = outline[(index + 1) % outline.size()];
            edges.push_back(from.y < to.y ? Edge{from, to} : Edge{to, from});
        }
    }
    const auto top_of = [](const Edge& edge) { return edge.top.y; };
    std::ranges::sort(edges, {}, top_of);
    std::size_t crossings = 0;
    for (auto one = edges.begin(); one != edges.end(); ++one) {
        const auto end = std::ranges::lower_bound(one + 1, edges.end(), one->bottom.y, {}, top_of);
        reading.edge_pairs.spend(static_cast<std::size_t>(end - one));
        for (auto other = one + 1; other != end; ++other) {
            crossings += one->separates(*other) && other->separates(*one) ? 1 : 0;
        }
        if (crossings > limits::polygon_crossings) {
            refuse("a shape crosses itself past the limit of {} times; simplify it", limits::polygon_crossings);
        }
    }
    reading.points.spend(edges.size() + crossings);
}

bool encloses(const geometry::Outline& outline, glm::dvec2 place) {
    bool is_inside = false;
    glm::dvec2 from = outline.back();
    for (const glm::dvec2 to : outline) {
        const bool spans = (from.y > place.y) != (to.y > place.y);
        is_inside ^= spans && (geometry::cross(to - from, place - from) > 0) == (to.y > from.y);
        from = to;
    }
    return is_inside;
}

} // namespace

Transform translation(glm::dvec2 shift) {
    return {1, 0, 0, 0, 1, 0, shift.x, shift.y, 1};
}

Transform scaling(glm::dvec2 factors) {
    return {factors.x, 0, 0, 0, factors.y, 0, 0, 0, 1};
}

Transform rotation(double degrees) {
    const double cosine = std::cos(glm::radians(degrees));
    const double sine = std::sin(glm::radians(degrees));
    return {cosine, sine, 0, -sine, cosine, 0, 0, 0, 1};
}

glm::dvec2 moved(const Transform& transform, glm::dvec2 place) {
    const glm::dvec2 result(transform * glm::dvec3(place, 1));
    const bool is_near = std::abs(result.x) <= furthest_px && std::abs(result.y) <= furthest_px; // NaN is not.
    if (!is_near) {
        refuse("a shape lies past the limit of {:.0f} px from the origin; move it, or remove it", furthest_px);
    }
    return result;
}

geometry::Outline moved(const Transform& transform, geometry::Outline outline) {
    for (glm::dvec2& corner : outline) {
        corner = moved(transform, corner);
    }
    return outline;
}

geometry::Outline arc(const Transform& transform, double start, double sweep) {
    // A chord over the angle A strays by radius * A^2 / 8.
    const double step = std::min(0.5, std::sqrt(8 * curve_tolerance_px / glm::length(stretch_of(transform))));
    const int count = static_cast<int>(std::fmin(std::abs(sweep) / step, 4'096)) + 1;
    geometry::Outline points;
    for (int index = 1; index <= count; ++index) {
        const double angle = start + sweep * index / count;
        points.push_back(moved(transform, glm::dvec2(std::cos(angle), std::sin(angle))));
    }
    return points;
}

geometry::Region enclosed(const std::vector<geometry::Outline>& outlines, FillRule rule, Reading& reading) {
    check_tangles(outlines, reading);
    if (rule == FillRule::NonZero) {
        return geometry::united(outlines);
    }
    geometry::Outline joined;
    for (const geometry::Outline& outline : outlines) {
        if (!outline.empty()) {
            joined.insert(joined.end(), outline.begin(), outline.end());
            joined.insert(joined.end(), {outline.front(), joined.front()});
        }
    }
    return geometry::filled(joined);
}

double area_of(const geometry::Region& region) {
    double area = 0;
    for (const geometry::Outline& outline : region) {
        area += geometry::signed_area(outline);
    }
    return area;
}

std::vector<geometry::Region> parts_of(const geometry::Region& region) {
    std::vector<std::pair<double, const geometry::Outline*>> by_area;
    for (const geometry::Outline& outline : region) {
        by_area.emplace_back(geometry::signed_area(outline), &outline);
    }
    std::ranges::stable_sort(by_area, std::greater(), [](const auto& entry) { return entry.first; });

    std::vector<geometry::Region> parts;
    std::vector<geometry::Box> boxes;
    for (const auto& [area, outline] : by_area) {
        if (area > 0) {
            parts.push_back({*outline});
            boxes.push_back(geometry::box_around(*outline));
            continue;
        }
        // A hole belongs to the smallest outline round the solid that lies just beside its first edge.
        const glm::dvec2 edge = (*outline)[1] - (*outline)[0];
        const glm::dvec2 solid = (*outline)[0] + edge / 2.0 + 1e-4 * glm::normalize(glm::dvec2(-edge.y, edge.x));
        for (std::size_t index = parts.size(); index-- > 0;) {
            const bool is_in_box = glm::clamp(solid, boxes[index].low, boxes[index].high) == solid;
            if (index == 0 || (is_in_box && encloses(parts[index].front(), solid))) {
                parts[index].push_back(*outline);
                break;
            }
        }
    }
    return parts;
}

Shape point_shape(const Transform& transform) {
    return {.at = moved(transform, glm::dvec2(0)),
            .heading = glm::degrees(std::atan2(-transform[1].x, transform[1].y))};
}

Shape rectangle_shape(const geometry::Box& box, const Transform& transform) {
    Shape shape = point_shape(transform * translation(box.middle()));
    shape.line = moved(transform, geometry::rectangle(box));
    shape.region = geometry::united({shape.line});
    shape.size = glm::abs(box.size()) * stretch_of(transform);
    shape.form = keeps_right_angles(transform) ? Form::Rectangle : Form::Area;
    return shape;
}

Shape ellipse_shape(const geometry::Box& box, const Transform& transform, Reading& reading) {
    Shape shape = rectangle_shape(box, transform);
    shape.line = arc(transform * translation(box.middle()) * scaling(box.size() / 2.0), 0, 2 * std::numbers::pi);
    reading.points.spend(shape.line.size());
    shape.region = geometry::united({shape.line});
    const bool is_round = std::abs(shape.size.x - shape.size.y) < curve_tolerance_px;
    shape.form = shape.form == Form::Rectangle && is_round ? Form::Circle : Form::Area;
    return shape;
}

Shape area_shape(geometry::Region region) {
    const geometry::Box box = geometry::box_around(region);
    const bool is_box = region.size() == 1 && region.front().size() == 4 &&
                        std::abs(area_of(region) - box.size().x * box.size().y) < 1e-6;
    return {.form = is_box ? Form::Rectangle : Form::Area,
            .at = box.middle(),
            .size = box.size(),
            .region = std::move(region)};
}

Shape line_shape(geometry::Outline line) {
    return {.form = Form::Line, .at = line.empty() ? glm::dvec2(0) : line.front(), .line = std::move(line)};
}

} // namespace orrery::drawing
