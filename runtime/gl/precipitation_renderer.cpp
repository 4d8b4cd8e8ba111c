#include "runtime/gl/precipitation_renderer.h"

#include "formats/base/random.h"
#include "formats/io/real.h"

namespace orrery::gl {
namespace {

constexpr std::size_t most_drops = 3'000;
constexpr float drop_box_m = 70;

constexpr std::string_view drop_vertex_shader = R"(
layout(location = 0) in vec3 home;   // In the box, from 0 to 1.
layout(location = 1) in vec2 corner; // Along the streak and across it.
uniform vec3 shift;
uniform vec3 streak;
uniform vec3 size; // The box's, a drop's, and that of a pixel one metre away.
out vec2 uv;
out float fade;
void main() {
    vec3 centre = (fract(home + shift) - 0.5) * size.x;
    float distance = length(centre);
    float radius = max(size.y, size.z * distance);
    vec3 across = normalize(cross(centre, streak));
    vec3 along = streak + normalize(cross(across, centre)) * radius;
    uv = corner;
    fade = smoothstep(1.0, 4.0, distance) * (1.0 - smoothstep(0.3 * size.x, 0.5 * size.x, distance));
    gl_Position = to_clip * vec4(centre + along * corner.x + across * radius * corner.y, 1);
})";

constexpr std::string_view drop_fragment_shader = R"(
uniform float opacity;
in vec2 uv;
in float fade;
out vec4 pixel;
void main() {
    pixel = vec4(ambient + 0.9 * direct + 0.12, opacity * fade * max(1.0 - dot(uv, uv), 0.0));
})";

struct DropKind {
    float fall_m_s = 0;
    float radius_m = 0;
    float exposure_s = 0;
    float opacity = 0;
};

DropKind drop_kind(pack::Precipitation precipitation) {
    switch (precipitation) {
    case pack::Precipitation::Drizzle:
        return {3, 0.008F, 0.008F, 0.3F};
    case pack::Precipitation::Snow:
        return {1.2F, 0.07F, 0.002F, 0.95F};
    case pack::Precipitation::Hail:
        return {14, 0.035F, 0.004F, 0.8F};
    case pack::Precipitation::Rain:
    case pack::Precipitation::None:
        break;
    }
    return {9, 0.014F, 0.016F, 0.42F};
}

} // namespace

PrecipitationRenderer::PrecipitationRenderer() : shader_(drop_vertex_shader, drop_fragment_shader) {
    Random random;
    std::vector<float> attributes;
    for (std::size_t drop = 0; drop < most_drops; ++drop) {
        const std::array home{random.next_signed(), random.next_signed(), random.next_signed()};
        // The smallest triangle around the unit circle.
        for (const glm::vec2 corner : {glm::vec2(2, 0), {-1, 1.74F}, {-1, -1.74F}}) {
            attributes.insert(attributes.end(),
                              {to_float(home[0]), to_float(home[1]), to_float(home[2]), corner.x, corner.y});
        }
    }
    drops_.set_vertices(bytes_of<float>(attributes));
}

void PrecipitationRenderer::draw(const Atmosphere& atmosphere, const Pass& pass, glm::vec3 eye_velocity_m_s) const {
    const pack::Sky& sky = pass.conditions.weather.sky;
    const bool is_above_cloud =
        sky.clouds.front().eighths > 0 && std::ranges::none_of(sky.clouds, [&](const pack::Clouds& layer) {
            return layer.eighths > 0 && Atmosphere::cloud_from_eye_m(layer, pass) > 0;
        });
    if (sky.precipitation == pack::Precipitation::None || is_above_cloud) {
        return;
    }
    const DropKind kind = drop_kind(sky.precipitation);
    const glm::vec3 velocity(pass.conditions.wind(), -kind.fall_m_s);

    const Program& program = atmosphere.use(shader_, pass);
    program.set("shift",
                glm::vec3(glm::fract((glm::dvec3(velocity) * pass.time_s - pass.view.eye_m) / double{drop_box_m})));
    program.set("streak", (velocity - eye_velocity_m_s) * kind.exposure_s + glm::vec3(0, 0, -1e-3F));
    program.set("size", glm::vec3(drop_box_m, kind.radius_m, pass.view.radians_per_px()));
    program.set("opacity", kind.opacity);
    const Blending blending(Blending::Alpha::Straight);
    const int halvings = static_cast<int>(pack::Intensity::Heavy) - static_cast<int>(sky.intensity);
    drops_.draw(0, 3 * (most_drops >> halvings));
}

} // namespace orrery::gl
