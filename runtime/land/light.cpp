#include "runtime/land/light.h"

#include "formats/io/real.h"
#include "runtime/game/daylight.h"
#include "runtime/land/relief.h"

#include <algorithm>

namespace orrery::land {
namespace {

float luminance(glm::vec3 colour) {
    return glm::dot(colour, glm::vec3(0.3F, 0.55F, 0.15F));
}

/// From 0 for a clear day to 1 for one with no sun.
float dullness(const pack::Sky& sky) {
    const std::uint32_t eighths = std::ranges::max(sky.clouds, {}, &pack::Clouds::eighths).eighths;
    const float cloud = glm::smoothstep(4.0F, 8.0F, static_cast<float>(eighths));
    const float fog = 1 - glm::smoothstep(500.0F, 5'000.0F, static_cast<float>(sky.visibility_m));
    return std::max({cloud, fog, sky.precipitation != pack::Precipitation::None ? 0.6F : 0.0F});
}

} // namespace

float Light::brightness(float sun, float sky) const {
    return (luminance(direct) * sun + luminance(ambient - darkest()) * sky) / luminance(brightest() - darkest());
}

Light light_at(Scalar hour, const pack::Sky& sky) {
    const game::Daylight clear = game::daylight_at(hour);
    const float dull = dullness(sky);
    const float gloom = sky.has_thunder != 0 ? 0.75F : 1.0F;
    const auto dulled = [&](Rgba colour, float strength) {
        const glm::vec3 bright(to_shares(colour));
        return glm::mix(bright, glm::vec3(0.95F, 1, 1.06F) * luminance(bright) * strength * gloom, dull);
    };
    return {.to_light = {to_float(clear.to_light.x), to_float(clear.to_light.y), to_float(clear.to_light.z)},
            .direct = dulled(clear.direct, 0.35F),
            .ambient = dulled(clear.ambient, 1.4F),
            .zenith = glm::mix(glm::vec3(to_shares(clear.zenith)), dulled(clear.horizon, 0.85F), dull * 0.5F),
            .horizon = dulled(clear.horizon, 0.85F),
            .clearness = 1 - dull};
}

} // namespace orrery::land
