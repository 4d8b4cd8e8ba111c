#pragma once

#include "runtime/gl/atmosphere.h"

namespace orrery::gl {

/// The built-in aircraft, a flat-shaded delta.
class AircraftRenderer {
public:
    AircraftRenderer();

    void draw(const Atmosphere& atmosphere, const Pass& pass, const sim::Craft& craft) const;

private:
    OutdoorShader shader_;
    Triangles triangles_{3, 3, 3};
    std::size_t vertex_count_ = 0;
};

} // namespace orrery::gl
