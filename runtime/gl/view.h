#pragma once

#include "runtime/game/camera.h"

#include <glm/glm.hpp>

namespace orrery::gl {

/// A camera as the shaders take it. Positions are made relative to the eye first, so floats stay precise 200 km
/// out.
struct View {
    Point eye;
    glm::vec3 right;
    glm::vec3 up;
    glm::vec3 ahead;
    glm::vec2 half_extent; ///< Of the picture, at one metre.
    glm::mat4 to_clip;

    View(const game::Camera& camera, float aspect);

    glm::vec3 relative(Point at) const;

    /// Whether any of a sphere, relative to the eye, can be in the picture.
    bool sees(glm::vec3 centre, float radius) const;
};

/// Its columns are the right, ahead and up of a body with that attitude.
glm::mat3 attitude(Angle heading, Angle pitch, Angle roll);

} // namespace orrery::gl
