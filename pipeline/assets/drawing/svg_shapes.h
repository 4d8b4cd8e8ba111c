#pragma once

#include "pipeline/assets/drawing/shapes.h"
#include "pipeline/assets/drawing/svg_style.h"

namespace orrery::drawing {

/// Where and how an element of a drawing is painted.
struct Canvas {
    Transform transform = unmoved;
    glm::dvec2 viewport{}; ///< What percentages are shares of.
    Style style;

    bool is_filled() const;
    bool is_stroked() const;

    /// Reads an attribute that is a length along an axis.
    std::optional<double> length(pugi::xml_node element, const char* attribute, int axis) const;
    glm::dvec2 lengths(pugi::xml_node element, const char* x, const char* y, glm::dvec2 fallback = {}) const;
};

/// The shape of a `rect`, `circle`, `ellipse`, `line`, `polyline`, `polygon` or `path`. Nothing for other elements.
std::optional<Shape> element_shape(pugi::xml_node element, const Canvas& canvas, Reading& reading);

} // namespace orrery::drawing
