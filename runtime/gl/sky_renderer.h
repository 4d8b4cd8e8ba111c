#pragma once

#include "runtime/gl/atmosphere.h"

namespace orrery::gl {

class SkyRenderer {
public:
    SkyRenderer();

    /// The dome and the sun, wherever nothing has been drawn above the horizon.
    void draw_dome(const Atmosphere& atmosphere, const Pass& pass) const;
    /// Blends each layer over what lies behind it.
    void draw_clouds(const Atmosphere& atmosphere, const Pass& pass) const;

private:
    OutdoorShader dome_;
    OutdoorShader clouds_;
};

} // namespace orrery::gl
