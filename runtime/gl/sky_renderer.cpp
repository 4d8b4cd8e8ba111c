#include "runtime/gl/sky_renderer.h"

#include <algorithm>

namespace orrery::gl {
namespace {

constexpr std::string_view dome_vertex_shader = R"(
layout(location = 0) in vec2 ring;
out vec3 way;
out vec4 sky; // Alpha is how much of the sun comes through.
void main() {
    way = normalize(vec3(ring, 1));
    float height = way.z;
    float through = exp(-(murk.x * thinness(0.0) / murk.z + murk.y * 300.0) / height);
    float blue = 1.25 * height / (height + 0.25);
    float near_sun = pow(max(dot(way, to_light), 0.0), 6.0);
    vec3 clear = mix(haze_colour(way), zenith + 0.22 * near_sun * direct * clearness, blue);
    sky = vec4(mix(haze_colour(way), clear, through), sqrt(through) * clearness);
    way.z -= 0.02 * step(1.0e4, length(ring)); // The last ring goes under the sea's, so that no gap shows.
    gl_Position = to_clip * vec4(way * 1.0e5, 1);
})";

constexpr std::string_view dome_fragment_shader = R"(
in vec3 way;
in vec4 sky;
out vec4 pixel;
void main() {
    vec3 from_sun = normalize(way) - to_light;
    float away = dot(from_sun, from_sun);
    float sun = 0.0007 / (away + 0.0016) + clamp(4.0 - away * 14000.0, 0.0, 1.0) * 2.0;
    pixel = vec4(sky.rgb + direct * sun * sky.a, 1);
})";

constexpr std::string_view cloud_vertex_shader = R"(
layout(location = 0) in vec2 ring;
uniform vec3 layer; // Its offset upwards, its share of the sky, and a number of its own.
out vec2 uv;
out vec4 haze;
out float opacity;
void main() {
    vec3 offset = vec3(ring * abs(layer.x), layer.x);
    uv = cloud_uv(offset) + layer.z;
    haze = haze_at(offset);
    // The ground still shows a little from above, or a level could not be flown over cloud.
    opacity = smoothstep(0.0, 70.0, abs(layer.x)) * (layer.x > 0.0 ? 1.0 : 0.78);
    opacity *= 1.0 - haze.a * haze.a * (1.0 - step(0.99, layer.y));
    gl_Position = to_clip * vec4(offset, 1);
})";

constexpr std::string_view cloud_fragment_shader = R"(
uniform vec3 layer;
uniform vec3 sunlit;
uniform vec3 shaded;
in vec2 uv;
in vec4 haze;
in float opacity;
out vec4 pixel;
void main() {
    float bulk = texture(noise, uv).b;
    float wisps = texture(noise, uv * 5.0).a;
#ifdef FINE
    wisps = 0.75 * wisps + 0.25 * texture(noise, uv * 19.0).a;
    float facing = 2.0 * (bulk - texture(noise, uv + to_light.xy * 0.006).b);
#else
    float facing = 0.0;
#endif
    float thickness = bulk + 0.24 * (wisps - 0.5) - (1.0 - layer.y) + 0.4 * step(0.99, layer.y);
    float shade = clamp(thickness / (0.35 + layer.y) * 1.6 - facing + 0.3 * (0.5 - wisps), 0.0, 1.0);
    vec3 colour = mix(sunlit, shaded, layer.x > 0.0 ? shade : 0.55 - 0.5 * shade);
    pixel = vec4(mix(colour, haze.rgb, haze.a), smoothstep(-0.04, 0.16, thickness) * opacity);
})";

} // namespace

SkyRenderer::SkyRenderer()
    : dome_(dome_vertex_shader, dome_fragment_shader), clouds_(cloud_vertex_shader, cloud_fragment_shader) {}

void SkyRenderer::draw_dome(const Atmosphere& atmosphere, const Pass& pass) const {
    atmosphere.use(dome_, pass);
    atmosphere.draw_rings_behind_all();
}

void SkyRenderer::draw_clouds(const Atmosphere& atmosphere, const Pass& pass) const {
    const pack::Sky& sky = pass.conditions.weather.sky;
    const land::Light& light = pass.conditions.light;
    const Program& program = atmosphere.use(clouds_, pass);
    program.set("sunlit",
                glm::mix(light.horizon * 1.12F, light.ambient * 0.55F + light.direct * 0.88F, light.clearness));
    program.set("shaded",
                glm::mix(light.horizon * 0.7F, light.ambient * 1.05F + light.direct * 0.36F, light.clearness));

    auto farthest_first = sky.clouds;
    std::ranges::sort(farthest_first, std::greater{}, [&](const pack::Clouds& layer) {
        return std::abs(Atmosphere::cloud_from_eye_m(layer, pass));
    });
    const Blending blending(Blending::Alpha::Straight);
    for (const pack::Clouds& layer : farthest_first) {
        if (layer.eighths > 0) {
            // The main layer is not shifted, as the ground takes its shadows from the same noise.
            const bool is_main = layer.base == Atmosphere::main_clouds(sky).base;
            const float shift = is_main ? 0 : static_cast<float>(layer.base.floor()) / 777;
            program.set("layer", glm::vec3(Atmosphere::cloud_from_eye_m(layer, pass),
                                           static_cast<float>(layer.eighths) / 8, shift));
            atmosphere.draw_rings();
        }
    }
}

} // namespace orrery::gl
