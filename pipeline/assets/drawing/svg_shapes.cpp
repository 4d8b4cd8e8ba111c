#include "pipeline/assets/drawing/svg_shapes.h"

#include "pipeline/assets/drawing/svg_path.h"
#include "pipeline/assets/drawing/svg_values.h"

namespace orrery::drawing {
namespace {

/// A fill closes each subpath. With no fill, only those that are closed enclose anything.
Shape subpaths_shape(const std::vector<Subpath>& subpaths, const Canvas& canvas, Reading& reading) {
    std::vector<geometry::Outline> outlines;
    for (const Subpath& subpath : subpaths) {
        if (subpath.is_closed || canvas.is_filled()) {
            outlines.push_back(subpath.points);
        }
    }
    const FillRule rule = value_in(canvas.style, "fill-rule") == "evenodd" ? FillRule::EvenOdd : FillRule::NonZero;
    Shape shape = area_shape(enclosed(outlines, rule, reading));
    if (subpaths.empty()) {
        return shape;
    }
    if (shape.region.empty() && !subpaths.front().is_closed) {
        return line_shape(subpaths.front().points);
    }
    shape.line = subpaths.front().points;
    shape.heading = shape.form == Form::Area ? point_shape(Transform(glm::dmat2(canvas.transform))).heading : 0;
    return shape;
}

/// Either of `rx` and `ry` stands in for the other.
glm::dvec2 radii_of(pugi::xml_node element, const Canvas& canvas) {
    const std::optional<double> x = canvas.length(element, "rx", 0);
    const std::optional<double> y = canvas.length(element, "ry", 1);
    return glm::max(glm::dvec2(x.value_or(y.value_or(0)), y.value_or(x.value_or(0))), 0.0);
}

Shape rect_shape(pugi::xml_node element, const Canvas& canvas, Reading& reading) {
    const glm::dvec2 corner = canvas.lengths(element, "x", "y");
    const geometry::Box box{corner, corner + glm::max(canvas.lengths(element, "width", "height"), 0.0)};
    const glm::dvec2 radii = glm::min(radii_of(element, canvas), box.size() / 2.0);
    if (radii.x <= 0 || radii.y <= 0) {
        return rectangle_shape(box, canvas.transform);
    }
    if (glm::distance(radii, box.size() / 2.0) < 1e-9) {
        return ellipse_shape(box, canvas.transform, reading);
    }
    return subpaths_shape({{rounded_rectangle(box, radii, canvas.transform), true}}, canvas, reading);
}

bool is_painted(std::string_view paint, std::string_view opacity) {
    return paint != "none" && paint != "transparent" && NumberScanner(opacity).number().value_or(1) > 0;
}

} // namespace

bool Canvas::is_filled() const {
    return is_painted(value_in(style, "fill"), value_in(style, "fill-opacity"));
}

bool Canvas::is_stroked() const {
    return style.contains("stroke") && is_painted(value_in(style, "stroke"), value_in(style, "stroke-opacity"));
}

std::optional<double> Canvas::length(pugi::xml_node element, const char* attribute, int axis) const {
    return length_of(element.attribute(attribute).value(), viewport[axis]);
}

glm::dvec2 Canvas::lengths(pugi::xml_node element, const char* x, const char* y, glm::dvec2 fallback) const {
    return {length(element, x, 0).value_or(fallback.x), length(element, y, 1).value_or(fallback.y)};
}

std::optional<Shape> element_shape(pugi::xml_node element, const Canvas& canvas, Reading& reading) {
    const std::string_view tag = tag_of(element);
    if (tag == "rect") {
        return rect_shape(element, canvas, reading);
    }
    if (tag == "circle" || tag == "ellipse") {
        const double diagonal = glm::length(canvas.viewport) / std::sqrt(2.0);
        const glm::dvec2 radius(std::max(0.0, length_of(element.attribute("r").value(), diagonal).value_or(0)));
        const glm::dvec2 centre = canvas.lengths(element, "cx", "cy");
        const geometry::Box box =
            geometry::Box{centre, centre}.grown(tag == "circle" ? radius : radii_of(element, canvas));
        return ellipse_shape(box, canvas.transform, reading);
    }
    if (tag == "line") {
        const geometry::Outline ends{canvas.lengths(element, "x1", "y1"), canvas.lengths(element, "x2", "y2")};
        return line_shape(moved(canvas.transform, ends));
    }
    if (tag == "polygon" || tag == "polyline") {
        const geometry::Outline points = moved(canvas.transform, points_in(element.attribute("points").value()));
        reading.points.spend(points.size());
        const bool is_closed = tag == "polygon" || (points.size() > 3 && points.front() == points.back());
        return subpaths_shape({{points, is_closed}}, canvas, reading);
    }
    if (tag == "path") {
        const std::string_view data = element.attribute("d").value();
        return subpaths_shape(read_path(data == "none" ? "" : data, canvas.transform, reading), canvas, reading);
    }
    return std::nullopt;
}

} // namespace orrery::drawing
