#pragma once

#include "runtime/gl/atmosphere.h"

namespace orrery::gl {

/// Rain, snow and hail: a box of drops that wraps around the eye as it moves.
class PrecipitationRenderer {
public:
    PrecipitationRenderer();

    /// Drops streak by their speed past the eye.
    void draw(const Atmosphere& atmosphere, const Pass& pass, glm::vec3 eye_velocity_m_s) const;

private:
    OutdoorShader shader_;
    Triangles drops_{3, 2};
};

} // namespace orrery::gl
