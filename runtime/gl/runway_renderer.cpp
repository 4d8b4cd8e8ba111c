#include "runtime/gl/runway_renderer.h"

#include "formats/io/real.h"

namespace orrery::gl {
namespace {

constexpr std::size_t runway_slabs = 16; ///< The haze is worked out at their corners.

constexpr std::string_view runway_vertex_shader = R"(
layout(location = 0) in vec2 corner; // From -1 to 1, across and along.
uniform vec3 middle;
uniform vec2 ahead;
uniform vec2 half_size;
out vec2 place; // In metres from the middle, across and along.
out vec4 haze;
void main() {
    place = corner * half_size;
    vec3 offset = middle + vec3(vec2(-ahead.y, ahead.x) * place.x + ahead * place.y, 0);
    haze = haze_at(offset);
    // A little nearer the eye and at the same pixels, so that the ground under it never shows through.
    gl_Position = to_clip * vec4(offset * 0.98, 1);
})";

constexpr std::string_view runway_fragment_shader = R"(
uniform vec2 half_size;
uniform vec3 aircraft; // Its `place`, and its height.
in vec2 place;
in vec4 haze;
out vec4 pixel;

// How much of this pixel lies between two values.
float band(float value, float from, float to) {
    float reach = max(fwidth(value), 0.001) / 2.0;
    return max(min(value + reach, to) - max(value - reach, from), 0.0) / (2.0 * reach);
}

// Stripes that fill `share` of each period. From afar they blend to their mean.
float stripes(float value, float period, float share) {
    float blur = fwidth(value) / period;
    float from_middle = abs(fract(value / period) - 0.5);
    return mix(clamp((share / 2.0 - from_middle) / max(blur, 0.001) + 0.5, 0.0, 1.0), share, min(blur, 1.0));
}

void main() {
    vec2 inside = half_size - abs(place); // From the nearer edge, and from the nearer end.
    float aiming_point = min(half_size.y / 3.0, 150.0);
    float paint = band(inside.x, 1.5, 2.4);
    paint += band(place.x, -0.6, 0.6) * stripes(place.y, 50.0, 0.6) * step(55.0, inside.y);
    paint += band(inside.y, 8.0, 40.0) * stripes(place.x, 4.5, 0.5) * step(4.5, inside.x);
    paint += band(inside.y, aiming_point - 20.0, aiming_point + 20.0) * band(abs(place.x) / half_size.x, 0.3, 0.5);

    float wear = texture(noise, place / vec2(70.0, 420.0)).a;
    vec3 colour = mix(vec3(0.23, 0.235, 0.25) * (0.85 + 0.3 * wear), vec3(0.9), min(paint, 1.0) * (0.75 + 0.2 * wear));
    float shadow = 1.0 - smoothstep(0.4, 1.0, distance(place, aircraft.xy) / (6.0 + 0.06 * aircraft.z));
    colour *= light_on(vec3(0, 0, 1)) * (1.0 - shadow * 0.6 * exp(-aircraft.z / 60.0));
    pixel = vec4(mix(colour, haze.rgb, haze.a), 1);
})";

} // namespace

RunwayRenderer::RunwayRenderer() : shader_(runway_vertex_shader, runway_fragment_shader) {
    std::vector<glm::vec2> corners;
    for (std::size_t slab = 0; slab < runway_slabs; ++slab) {
        const float from = 2 * static_cast<float>(slab) / runway_slabs - 1;
        const float to = from + 2.0F / runway_slabs;
        corners.insert(corners.end(), {{-1, from}, {1, from}, {1, to}, {-1, from}, {1, to}, {-1, to}});
    }
    strip_.set_vertices(bytes_of<glm::vec2>(corners));
}

void RunwayRenderer::draw(const Atmosphere& atmosphere, const Pass& pass, std::span<const pack::Runway> runways,
                          std::optional<glm::dvec3> aircraft_m) const {
    constexpr glm::dvec3 far_above_m(0, 0, 1e5);
    if (runways.empty() || pass.kind != Pass::Kind::Picture) {
        return;
    }
    const Program& program = atmosphere.use(shader_, pass);
    for (const pack::Runway& runway : runways) {
        const glm::vec2 ahead(to_float(runway.ahead.x), to_float(runway.ahead.y));
        const glm::vec3 aircraft(aircraft_m ? *aircraft_m - to_metres(runway.at) : far_above_m);
        program.set("middle", pass.view.relative(runway.at));
        program.set("ahead", ahead);
        program.set("half_size", glm::vec2(to_float(runway.half_width), to_float(runway.half_length)));
        program.set("aircraft", glm::vec3(glm::dot(glm::vec2(aircraft), {-ahead.y, ahead.x}),
                                          glm::dot(glm::vec2(aircraft), ahead), std::abs(aircraft.z)));
        strip_.draw(0, 6 * runway_slabs);
    }
}

} // namespace orrery::gl
