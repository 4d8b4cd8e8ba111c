#pragma once

#include "formats/pack/replay.h"
#include "pipeline/playtest/plan/aim.h"

namespace orrery::solve {

// Angles come from the simulation's integer functions, so that every processor steers alike.

/// `share` is from -1 to 1.
inline std::int8_t stick(double share) {
    return static_cast<std::int8_t>(std::clamp(share, -1.0, 1.0) * pack::Input::full);
}

inline Angle bearing_of(double right, double ahead) {
    const double longer = std::max({std::abs(right), std::abs(ahead), 1e-9});
    return heading_of(to_fixed<Unit>(right / longer).raw, to_fixed<Unit>(-ahead / longer).raw);
}

/// Positive is clockwise.
inline double degrees_to_turn(const sim::Craft& craft, glm::dvec3 towards) {
    return to_double((bearing_of(towards.x, -towards.y) - craft.heading).in_degrees());
}

inline double elevation_deg(double rise, double run) {
    return to_double(bearing_of(rise, run).in_degrees());
}

inline double sine_of_degrees(double degrees) {
    return to_double(sine(to_angle(degrees)));
}

/// Rotates clockwise about z.
inline glm::dvec3 rotated(glm::dvec3 vector, double degrees) {
    if (degrees == 0) {
        return vector;
    }
    const double across = sine_of_degrees(degrees);
    const double ahead = sine_of_degrees(90 - degrees);
    return {vector.x * ahead - vector.y * across, vector.x * across + vector.y * ahead, vector.z};
}

/// Where to point so that a shot meets the aim. A shot carries `drift` besides its own speed.
inline glm::dvec3 lead_for(const sim::World& world, const Aim& aim, glm::dvec3 drift, double shot_speed) {
    const glm::dvec3 offset = aim.at - to_dvec3(world.craft().at);
    glm::dvec3 lead = offset;
    for (int refinement = 0; refinement < 3; ++refinement) {
        lead =
            offset + (aim.velocity - drift) * (std::min(glm::length(lead), 2 * glm::length(offset)) / shot_speed);
    }
    return lead;
}

} // namespace orrery::solve
