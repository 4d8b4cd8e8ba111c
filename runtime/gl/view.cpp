#include "runtime/gl/view.h"

#include "formats/io/real.h"

#include <glm/gtc/matrix_transform.hpp>

namespace orrery::gl {
namespace {

constexpr float tan_half_field_of_view = 0.55F;
constexpr float near_plane_m = 3;

template <typename T>
glm::vec3 to_glm(Vec<T> vector) {
    return {to_float(vector.x), to_float(vector.y), to_float(vector.z)};
}

} // namespace

View::View(const game::Camera& camera, float aspect)
    : eye(camera.at), half_extent(tan_half_field_of_view * aspect, tan_half_field_of_view) {
    const glm::mat3 axes = attitude(camera.heading, camera.pitch, camera.roll);
    right = axes[0];
    ahead = axes[1];
    up = axes[2];
    const glm::mat4 to_eye(glm::transpose(glm::mat3(right, up, -ahead)));
    to_clip = glm::infinitePerspective(2 * std::atan(tan_half_field_of_view), aspect, near_plane_m) * to_eye;
}

glm::vec3 View::relative(Point at) const {
    return to_glm(at - eye);
}

bool View::sees(glm::vec3 centre, float radius) const {
    const glm::vec2 across = glm::abs(glm::vec2(glm::dot(centre, right), glm::dot(centre, up)));
    const glm::vec2 outside =
        (across - half_extent * glm::dot(centre, ahead)) / glm::sqrt(1.0F + half_extent * half_extent);
    return outside.x < radius && outside.y < radius;
}

glm::mat3 attitude(Angle heading, Angle pitch, Angle roll) {
    const glm::vec3 level_right = to_glm(direction_of(heading + Angle::degrees(90)));
    const glm::vec3 level_up = to_glm(direction_of(heading, pitch + Angle::degrees(90)));
    const float roll_sine = to_float(sine(roll));
    const float roll_cosine = to_float(cosine(roll));
    return {level_right * roll_cosine - level_up * roll_sine, to_glm(direction_of(heading, pitch)),
            level_up * roll_cosine + level_right * roll_sine};
}

} // namespace orrery::gl
