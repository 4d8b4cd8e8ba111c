#pragma once

#include "formats/pack/weather_data.h"

#include <glm/glm.hpp>

namespace orrery::land {

/// The light at some hour, under some sky.
struct Light {
    glm::vec3 to_light{0, 0, 1};
    glm::vec3 direct{};
    glm::vec3 ambient{};
    glm::vec3 zenith{};
    glm::vec3 horizon{};
    float clearness = 1; ///< 0 where cloud hides the sun, and there are no shadows.

    /// The ground's light is somewhere between these two, so that one number can give it.
    glm::vec3 darkest() const { return ambient * 0.45F; }
    glm::vec3 brightest() const { return ambient + direct; }
    /// The value between `darkest` and `brightest` for ground with these shares of the sun and of the sky.
    float brightness(float sun, float sky) const;

    bool operator==(const Light&) const = default;
};

Light light_at(Scalar hour, const pack::Sky& sky);

} // namespace orrery::land
