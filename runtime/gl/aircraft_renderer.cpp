#include "runtime/gl/aircraft_renderer.h"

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
    vec3 light = ambient * (1.0 + 0.3 * facing.z) + direct * max(0.15 + 0.7 * dot(facing, to_light), 0.1);
    vec4 haze = haze_at(offset);
    colour = mix(paint.b > 1.0 ? paint : paint * light, haze.rgb, haze.a); // The engine glows.
    gl_Position = to_clip * vec4(offset, 1);
})";

constexpr std::string_view aircraft_fragment_shader = R"(
flat in vec3 colour;
out vec4 pixel;
void main() {
    pixel = vec4(colour, 1);
})";

struct Facet {
    std::array<glm::vec3, 3> corners; ///< Metres to the right, ahead and up.
    glm::vec3 paint;
};

std::vector<Facet> right_half() {
    const glm::vec3 hull(0.90F, 0.93F, 0.97F);
    const glm::vec3 trim(0.95F, 0.45F, 0.16F);
    const glm::vec3 glass(0.10F, 0.35F, 0.55F);
    const glm::vec3 engine(0.55F, 1.3F, 2.0F);

    const glm::vec3 nose(0, 7, 0);
    const glm::vec3 canopy(0, 1.5F, 1.2F);
    const glm::vec3 cheek(0.9F, 2, 0.1F);
    const glm::vec3 spine(0, -4, 0.6F);
    const glm::vec3 keel(0, -4, -0.5F);
    const glm::vec3 hip(1.2F, -4, 0);
    const glm::vec3 wing_front(5.2F, -2.8F, -0.1F);
    const glm::vec3 wing_back(5.4F, -4.4F, -0.1F);
    return {
        {{nose, canopy, cheek}, glass},
        {{canopy, spine, hip}, hull},
        {{canopy, hip, cheek}, hull},
        {{nose, cheek, keel}, hull},
        {{cheek, hip, keel}, hull},
        {{spine, keel, hip}, engine},
        {{cheek, hip, wing_front}, hull},
        {{hip, wing_back, wing_front}, trim},
        {{wing_front, wing_back, {6, -4.9F, 0.9F}}, hull},
        {{{{0.9F, -1.5F, 0.3F}, {1, -4, 0.1F}, {1.9F, -4.7F, 2.2F}}}, trim},
    };
}

} // namespace

/// The nose is above the path by the angle of attack.
glm::mat3 attitude_of(const sim::Craft& craft) {
    return attitude(craft.heading, craft.flight.climb, craft.flight.bank) * glm::mat3(1, 0, 0, 0, -1, 0, 0, 0, 1) *
           attitude({}, Angle::degrees(craft.flight.attack_deg), {});
}

AircraftRenderer::AircraftRenderer() : shader_(aircraft_vertex_shader, aircraft_fragment_shader) {
    std::vector<glm::vec3> attributes;
    for (const Facet& facet : right_half()) {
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
