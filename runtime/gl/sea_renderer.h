#pragma once

#include "runtime/gl/atmosphere.h"

namespace orrery::gl {

class SeaRenderer {
public:
    SeaRenderer();

    /// What the refraction shows where no sea bed does.
    static glm::vec3 deep_colour(const land::Light& light);

    /// Fills what nothing has covered below the horizon: all that is above the sea is in front of it. Both pictures
    /// are of the same view. The refraction's alpha is 1 at the shore and 0 in deep water.
    void draw(const Atmosphere& atmosphere, const Pass& pass, const Texture& reflection,
              const Texture& refraction) const;

private:
    OutdoorShader shader_;
};

} // namespace orrery::gl
