#include "runtime/gl/sea_renderer.h"

#include "formats/io/real.h"

namespace orrery::gl {
namespace {

constexpr std::string_view sea_vertex_shader = R"(
layout(location = 0) in vec2 ring;
out vec3 offset;
out vec4 haze;
void main() {
    offset = vec3(ring, -1) * max(-sea_z, 0.5);
    haze = haze_at(offset);
    gl_Position = to_clip * vec4(offset, 1);
})";

constexpr std::string_view sea_fragment_shader = R"(
uniform sampler2D reflection;
uniform sampler2D refraction;
uniform vec2 per_px;
uniform vec2 downwind;
uniform vec2 ripple_shift;
uniform vec2 swell_shift;
uniform float steepness;
uniform float whitecaps; // The share of the sea that is foam.
in vec3 offset;
in vec4 haze;
out vec4 pixel;
void main() {
    // Crests lie across the wind, and are longer than they are wide.
    vec2 place = eye_place + offset.xy;
    vec2 across = vec2(-downwind.y, downwind.x);
    vec2 blown = vec2(dot(place, downwind), 0.5 * dot(place, across));
    vec4 ripples = texture(noise, blown / 110.0 + ripple_shift);
    vec4 swell = texture(noise, blown / 730.0 + swell_shift);
    vec2 rise = ripples.rg + swell.rg - 1.0;
#ifdef FINE
    rise += 0.7 * (texture(noise, blown / 23.0 - 2.0 * ripple_shift.yx).rg - 0.5);
    rise *= 0.55 + 0.7 * texture(noise, place / 9000.0).a; // Gusts darken the water in patches.
#endif
    vec2 slope = (downwind * rise.x + across * rise.y * 0.6) * steepness;
    vec3 normal = vec3(-slope, 1);
    vec3 way = normalize(offset);

    vec2 screen = gl_FragCoord.xy * per_px;
    vec2 bend = rise * steepness * vec2(0.03, 0.09);
    vec4 below = texture(refraction, screen + bend * 0.2);
    vec3 above = texture(reflection, screen + bend).rgb;

    float grazing = clamp(1.0 + dot(way, normal) - 0.25 * steepness, 0.0, 1.0);
    float mirror = 0.05 + 0.9 * grazing * grazing * grazing * grazing;
    vec3 colour = mix(below.rgb * (1.0 - 0.7 * dot(slope, to_light.xy)), above, mirror);

    vec3 from_sun = reflect(way, normal) - to_light;
    float glint = 0.006 / (dot(from_sun, from_sun) + 0.006);
    colour += direct * (clearness * (glint * glint + 0.25 * glint));

    float surf = below.a * below.a * (0.55 + 2.0 * whitecaps);
    float foam = smoothstep(0.0, 0.35, ripples.a * (0.3 + 0.7 * swell.a) + surf + whitecaps - 1.0);
    colour = mix(colour, ambient + direct * 0.62, foam * 0.85);
    pixel = vec4(mix(colour, haze.rgb, haze.a), 1);
})";

} // namespace

SeaRenderer::SeaRenderer() : shader_(sea_vertex_shader, sea_fragment_shader) {}

glm::vec3 SeaRenderer::deep_colour(const land::Light& light) {
    const glm::vec3 water =
        glm::mix(glm::vec3(0.10F, 0.22F, 0.26F), glm::vec3(0.03F, 0.19F, 0.33F), light.clearness);
    return water * (light.ambient + light.direct * light.to_light.z);
}

void SeaRenderer::draw(const Atmosphere& atmosphere, const Pass& pass, const Texture& reflection,
                       const Texture& refraction) const {
    const glm::vec2 wind = pass.conditions.wind();
    const float wind_m_s = glm::length(wind) + to_float(pass.conditions.weather.air.gust) / 2;
    const auto shift = [&](glm::dvec2 per_second) { return glm::vec2(glm::fract(per_second * pass.time_s)); };

    const Program& program = atmosphere.use(shader_, pass);
    reflection.bind(1);
    refraction.bind(2);
    program.set("reflection", 1);
    program.set("refraction", 2);
    program.set("per_px", 1.0F / glm::vec2(pass.view.size_px));
    program.set("downwind", glm::length(wind) > 0 ? glm::normalize(wind) : glm::vec2(0.8F, -0.6F));
    program.set("ripple_shift", shift({-0.012 - 0.002 * wind_m_s, 0.004}));
    program.set("swell_shift", shift({-0.005 - 0.0005 * wind_m_s, -0.001}));
    program.set("steepness", glm::mix(0.16F, 0.75F, glm::smoothstep(0.0F, 22.0F, wind_m_s)));
    // Crests start to break at about force 4.
    program.set("whitecaps", 0.55F * glm::clamp((wind_m_s - 5) / 18, 0.0F, 1.0F));
    atmosphere.draw_rings_behind_all();
}

} // namespace orrery::gl
