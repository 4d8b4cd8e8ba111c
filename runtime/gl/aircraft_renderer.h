#pragma once

#include "runtime/gl/atmosphere.h"

namespace orrery::gl {

glm::mat3 attitude_of(const sim::Craft& craft);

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
