#pragma once

#include "formats/base/angle.h"

#include <glm/vec3.hpp>

namespace orrery::player {

/// Where a level is seen from.
struct Viewpoint {
    glm::dvec3 at{};         ///< In orbit, the middle of the picture. Over a surface, the eye.
    double units_per_px = 1; ///< Only in orbit.

    // Only over a surface.
    double heading_deg = 0;
    double pitch_deg = 0;
    double roll_deg = 0;

    bool operator==(const Viewpoint&) const = default;
};

/// From -180 to 180.
inline double to_degrees(Angle angle) {
    return angle.raw * (180.0 / INT32_MAX);
}

} // namespace orrery::player
