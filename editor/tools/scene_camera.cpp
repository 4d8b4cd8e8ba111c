#include "editor/tools/scene_camera.h"

#include "formats/io/limits.h"

#include <numbers>

namespace orrery::editor {
namespace {

constexpr double least_clearance_m = 4;

/// The lowest altitude at which an eye has `clearance_m` of room below and around it.
double lowest_eye_m(glm::dvec2 place, double clearance_m, const Topography& topography) {
    constexpr int steps = 3;
    double highest_m = limits::lowest_m;
    for (int y = -steps; y <= steps; ++y) {
        for (int x = -steps; x <= steps; ++x) {
            highest_m = std::max(highest_m, topography.surface_m(place + glm::dvec2(x, y) * (clearance_m / steps)));
        }
    }
    return highest_m + clearance_m;
}

} // namespace

double Perspective::depth_m(glm::dvec3 point_m) const {
    return glm::dot(point_m - view_.eye_m, glm::dvec3(view_.ahead()));
}

double Perspective::metres_per_px_at(glm::dvec3 point_m) const {
    return std::max(depth_m(point_m), 1.0) * view_.radians_per_px();
}

std::optional<QPointF> Perspective::to_screen(glm::dvec3 point_m) const {
    if (depth_m(point_m) < 1) {
        return std::nullopt;
    }
    const glm::dvec3 seen = (point_m - view_.eye_m) * glm::dmat3(view_.axes) / metres_per_px_at(point_m);
    return QPointF(view_.size_px.x / 2.0 + seen.x, view_.size_px.y / 2.0 - seen.z);
}

glm::dvec3 Perspective::ray_through(QPointF px) const {
    const glm::dvec2 offset =
        (glm::dvec2(px.x(), px.y()) - glm::dvec2(view_.size_px) / 2.0) * double{view_.radians_per_px()};
    return glm::normalize(glm::dmat3(view_.axes) * glm::dvec3(offset.x, 1, -offset.y));
}

glm::dmat3 SceneCamera::axes() const {
    const glm::dvec3 level(std::sin(heading_rad), -std::cos(heading_rad), 0);
    const glm::dvec3 up(0, 0, 1);
    const glm::dvec3 level_right(-level.y, level.x, 0);
    const glm::dvec3 level_up = up * std::cos(pitch_rad) - level * std::sin(pitch_rad);
    return {level_right * std::cos(roll_rad) - level_up * std::sin(roll_rad),
            level * std::cos(pitch_rad) + up * std::sin(pitch_rad),
            level_up * std::cos(roll_rad) + level_right * std::sin(roll_rad)};
}

void SceneCamera::look(double right_rad, double up_rad) {
    heading_rad += right_rad;
    pitch_rad = std::clamp(pitch_rad + up_rad, -std::numbers::pi / 2, std::numbers::pi / 2);
    roll_rad = 0;
}

void SceneCamera::orbit(glm::dvec3 pivot_m, double right_rad, double up_rad) {
    const glm::dvec3 seen = (pivot_m - eye_m) * axes();
    look(right_rad, up_rad);
    eye_m = pivot_m - axes() * seen;
}

void SceneCamera::aim_at(glm::dvec3 target_m, double distance_m) {
    eye_m = target_m - axes()[1] * distance_m;
}

void SceneCamera::keep_clear(const Topography& topography) {
    constexpr double side_m = limits::surface_side_m;
    eye_m = glm::clamp(eye_m, -side_m, 2 * side_m);
    eye_m.z = std::max(eye_m.z, lowest_eye_m(glm::dvec2(eye_m), least_clearance_m, topography));
}

Perspective SceneCamera::perspective(QSize size_px, const Topography& topography) const {
    double clearance_m = 64 * least_clearance_m;
    while (clearance_m > least_clearance_m && eye_m.z < lowest_eye_m(glm::dvec2(eye_m), clearance_m, topography)) {
        clearance_m /= 4;
    }
    return Perspective(gl::View(eye_m, axes(), {size_px.width(), size_px.height()}, clearance_m));
}

} // namespace orrery::editor
