#pragma once

#include "pipeline/assets/drawing/shapes.h"

namespace orrery::drawing {

struct Subpath {
    geometry::Outline points;
    bool is_closed = false; ///< By a command, or because its ends meet.
};

/// Reads a path's `d`, with its curves as short straight lines in px. See https://www.w3.org/TR/SVG2/paths.html.
std::vector<Subpath> read_path(std::string_view data, const Transform& transform, Reading& reading);

geometry::Outline rounded_rectangle(const geometry::Box& box, glm::dvec2 radii, const Transform& transform);

} // namespace orrery::drawing
