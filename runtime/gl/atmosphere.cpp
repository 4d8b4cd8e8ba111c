#include "runtime/gl/atmosphere.h"

#include "formats/base/random.h"
#include "formats/io/real.h"

#include <array>
#include <string>

namespace orrery::gl {
namespace {

constexpr std::string_view atmosphere_functions = R"(
uniform sampler2D grain_map;
uniform vec2 eye_place;
uniform float time_s;
const vec3 horizon_colour = vec3(0.74, 0.83, 0.91);

vec4 grain(vec3 offset, float metres) {
    return texture(grain_map, (eye_place + offset.xy) / metres) - 0.5;
}

vec3 hazed(vec3 colour, vec3 offset) {
    float haze = dot(offset, offset) / 4.0e8;
    return mix(colour, horizon_colour, haze / (1.0 + haze));
}

vec3 sea_colour(vec3 offset) {
    float swell = grain(offset + vec3(time_s * 4.0, 0, 0), 1500.0).r;
    float grazing = 1.0 - abs(offset.z) / length(offset);
    return mix(vec3(0.05, 0.22, 0.36), vec3(0.22, 0.44, 0.62), grazing * grazing * grazing) * (1.0 + 0.22 * swell);
}
)";

constexpr std::string_view backdrop_vertex_shader = R"(
layout(location = 0) in vec2 corner;
uniform vec3 right;
uniform vec3 up;
uniform vec3 ahead;
out vec3 ray;
void main() {
    ray = ahead + right * corner.x + up * corner.y;
    gl_Position = vec4(corner, 1, 1);
})";

constexpr std::string_view backdrop_fragment_shader = R"(
uniform float above_sea_m;
in vec3 ray;
out vec4 pixel;
void main() {
    vec3 way = normalize(ray);
    vec3 to_sea = way * above_sea_m / max(-way.z, 1.0e-4);
    vec3 sea = hazed(sea_colour(to_sea), to_sea);
    vec3 sky = mix(horizon_colour, vec3(0.20, 0.42, 0.78), way.z / (abs(way.z) + 0.22));
    pixel = vec4(way.z < 0.0 ? sea : sky, 1);
})";

Pixels grain_pixels() {
    constexpr int side = 128;
    Pixels pixels{{side, side}, {}};
    Random random;
    for (int index = 0; index < side * side; ++index) {
        pixels.colours.push_back(Rgba::hex(random.next()));
    }
    return pixels;
}

} // namespace

Atmosphere::Atmosphere()
    : grain_(grain_pixels(), Texture::Edge::Repeat, 7),
      backdrop_(backdrop_vertex_shader, std::string(atmosphere_functions).append(backdrop_fragment_shader)) {
    const std::array<glm::vec2, 3> covering_triangle{{{-1, -1}, {3, -1}, {-1, 3}}};
    screen_.set_vertices(bytes_of<glm::vec2>(covering_triangle));
}

std::string_view Atmosphere::shader_functions() {
    return atmosphere_functions;
}

void Atmosphere::prepare(const Program& program, const View& view, float time_s) const {
    program.use();
    grain_.bind(0);
    program.set("eye_place", glm::vec2(to_float(view.eye.x), to_float(view.eye.y)));
    program.set("time_s", time_s);
}

void Atmosphere::draw_backdrop(const View& view, Length sea_level, float time_s) const {
    prepare(backdrop_, view, time_s);
    backdrop_.set("right", view.right * view.half_extent.x);
    backdrop_.set("up", view.up * view.half_extent.y);
    backdrop_.set("ahead", view.ahead);
    backdrop_.set("above_sea_m", to_float(view.eye.z - sea_level));
    screen_.draw(0, 3);
}

} // namespace orrery::gl
