#include "runtime/gl/view.h"

#include "formats/io/real.h"

#include <glm/gtc/matrix_transform.hpp>

namespace orrery::gl {
namespace {

constexpr float tan_half_field_of_view = 0.55F;

template <typename T>
glm::vec3 to_glm(Vec<T> vector) {
    return {to_float(vector.x), to_float(vector.y), to_float(vector.z)};
}

} // namespace

View::View(glm::dvec3 eye, const glm::mat3& attitude, glm::ivec2 size, double clearance_m)
    : eye_m(eye), axes(attitude), size_px(size) {
    const float to_corner = glm::length(glm::vec3(half_extent(), 1));
    near_m = std::max(0.05F, 0.5F * static_cast<float>(clearance_m) / to_corner);
}

glm::vec2 View::half_extent() const {
    return glm::vec2(size_px) * (tan_half_field_of_view / static_cast<float>(size_px.y));
}

glm::mat4 View::to_clip() const {
    const glm::mat4 to_eye(glm::transpose(glm::mat3(right(), up(), -ahead())));
    const float aspect = half_extent().x / half_extent().y;
    return glm::infinitePerspective(2 * std::atan(tan_half_field_of_view), aspect, near_m) * to_eye;
}

std::array<glm::vec3, 4> View::sides() const {
    const glm::vec2 half = half_extent();
    return {ahead() * half.x + right(), ahead() * half.x - right(), ahead() * half.y + up(),
            ahead() * half.y - up()};
}

glm::vec3 View::relative(Point at) const {
    return to_metres(at) - eye_m;
}

View View::mirrored(double altitude_m) const {
    View mirror = *this;
    mirror.eye_m.z = 2 * altitude_m - eye_m.z;
    mirror.axes = glm::mat3(1, 0, 0, 0, 1, 0, 0, 0, -1) * axes;
    return mirror;
}

glm::dvec3 to_metres(Point at) {
    return {to_double(at.x), to_double(at.y), to_double(at.z)};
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
