#include "runtime/gl/aircraft_renderer.h"

#include "runtime/land/aircraft_shape.h"

#include <array>

namespace orrery::gl {
namespace {

constexpr std::string_view aircraft_vertex_shader = R"(
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 paint;
uniform mat4 placement;
flat out vec3 colour;
void main() {
    vec3 offset = (placement * vec4(position, 1)).xyz;
    vec3 facing = faceforward(mat3(placement) * normal, offset, mat3(placement) * normal);
    vec4 haze = haze_at(offset);
    colour = mix(paint.b > 1.0 ? paint : paint * light_on(facing), haze.rgb, haze.a); // The engine glows.
    gl_Position = to_clip * vec4(offset, 1);
})";

constexpr std::string_view aircraft_fragment_shader = R"(
flat in vec3 colour;
out vec4 pixel;
void main() {
    pixel = vec4(colour, 1);
})";

} // namespace

/// The nose is above the path by the angle of attack.
glm::mat3 attitude_of(const sim::Craft& craft) {
    return attitude(craft.heading, craft.flight.climb, craft.flight.bank) * glm::mat3(1, 0, 0, 0, -1, 0, 0, 0, 1) *
           attitude({}, Angle::degrees(craft.flight.attack_deg), {});
}

AircraftRenderer::AircraftRenderer() : shader_(aircraft_vertex_shader, aircraft_fragment_shader) {
    std::vector<glm::vec3> attributes;
    for (const land::Facet& facet : land::aircraft_right_half()) {
        const auto& [first, second, third] = facet.corners;
        const glm::vec3 normal = glm::normalize(glm::cross(second - first, third - first));
        for (const glm::vec3 side : {glm::vec3(1, 1, 1), glm::vec3(-1, 1, 1)}) {
            for (const glm::vec3& corner : facet.corners) {
                attributes.insert(attributes.end(), {corner * side, normal * side, facet.paint});
                ++vertex_count_;
            }
        }
    }
    triangles_.set_vertices(bytes_of<glm::vec3>(attributes));
}

void AircraftRenderer::draw(const Atmosphere& atmosphere, const Pass& pass, const sim::Craft& craft) const {
    glm::mat4 placement(attitude_of(craft));
    placement[3] = glm::vec4(pass.view.relative(craft.at), 1);
    atmosphere.use(shader_, pass).set("placement", placement);
    triangles_.draw(0, vertex_count_);
}

} // namespace orrery::gl
