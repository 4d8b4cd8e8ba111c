#pragma once

#include "runtime/gl/atmosphere.h"

#include <span>

namespace orrery::gl {

/// Runways' surfaces and markings.
class RunwayRenderer {
public:
    RunwayRenderer();

    /// An aircraft at `aircraft_m` casts its shadow straight down, which shows the pilot how high it is.
    void draw(const Atmosphere& atmosphere, const Pass& pass, std::span<const pack::Runway> runways,
              std::optional<glm::dvec3> aircraft_m = {}) const;

private:
    OutdoorShader shader_;
    Triangles strip_{2};
};

} // namespace orrery::gl
