#pragma once

#include "runtime/game/camera.h"

#include <glm/glm.hpp>

#include <array>

namespace orrery::gl {

/// A camera as the shaders take it. Positions are made relative to the eye first, so floats stay precise 200 km
/// out. There is no far plane.
struct View {
    glm::dvec3 eye_m;
    glm::mat3 axes; ///< The columns are right, ahead and up.
    glm::ivec2 size_px;
    float near_m = 1;

    /// The near plane is kept well inside `clearance_m`, the distance to the nearest thing that must not be cut.
    View(glm::dvec3 eye, const glm::mat3& attitude, glm::ivec2 size, double clearance_m);

    glm::vec3 right() const { return axes[0]; }
    glm::vec3 ahead() const { return axes[1]; }
    glm::vec3 up() const { return axes[2]; }

    /// Half the picture's width and height, at one metre from the eye.
    glm::vec2 half_extent() const;
    float radians_per_px() const { return 2 * half_extent().y / static_cast<float>(size_px.y); }
    glm::mat4 to_clip() const;
    /// The inward normals of the four planes that bound the picture.
    std::array<glm::vec3, 4> sides() const;

    glm::vec3 relative(Point at) const;

    /// What a level mirror at that altitude shows, at the same places in the picture.
    View mirrored(double altitude_m) const;
};

glm::dvec3 to_metres(Point at);

/// A matrix whose columns are the right, ahead and up of a body with that attitude.
glm::mat3 attitude(Angle heading, Angle pitch, Angle roll);

} // namespace orrery::gl
