#pragma once

#include "formats/geometry/region.h"

namespace orrery::geometry {

/// The shortest line across a narrow place.
struct Gap {
    glm::dvec2 from{};
    glm::dvec2 to{};

    glm::dvec2 middle() const { return (from + to) / 2.0; }
    double width() const { return glm::distance(from, to); }
};

/// The necks of the open space round `solid` that are narrower than `width`, narrowest first. A corner is no neck,
/// and nor is the mouth of a dent that is too small to hold a circle of that width. Of necks that lie close
/// together, only the narrowest is given. The search gives up on a scribble, and returns what it has found.
std::vector<Gap> narrow_gaps(const Region& solid, double width);

} // namespace orrery::geometry
