#pragma once

#include "editor/document/topography.h"
#include "runtime/gl/view.h"

#include <QPointF>
#include <QSize>

namespace orrery::editor {

/// Maps between a surface level and the pixels of a 3D view.
class Perspective {
public:
    explicit Perspective(const gl::View& view) : view_(view) {}

    const gl::View& view() const { return view_; }
    /// Nothing for a point that is not ahead of the eye.
    std::optional<QPointF> to_screen(glm::dvec3 point_m) const;
    /// A unit vector from the eye.
    glm::dvec3 ray_through(QPointF px) const;
    double metres_per_px_at(glm::dvec3 point_m) const;

private:
    double depth_m(glm::dvec3 point_m) const;

    gl::View view_;
};

/// The eye of the 3D view.
struct SceneCamera {
    glm::dvec3 eye_m{};
    double heading_rad = 0; ///< Clockwise from north.
    double pitch_rad = 0;   ///< Up from the horizon.
    double roll_rad = 0;    ///< Only while it follows a game.

    /// A matrix whose columns are right, ahead and up.
    glm::dmat3 axes() const;

    /// Turns on the spot, and levels out.
    void look(double right_rad, double up_rad);
    /// Turns as `look` does, and moves so that `pivot_m` keeps its place in the picture.
    void orbit(glm::dvec3 pivot_m, double right_rad, double up_rad);
    void aim_at(glm::dvec3 target_m, double distance_m);
    /// Lifts the eye out of the ground, and brings it back if it has left the level far behind.
    void keep_clear(const Topography& topography);

    Perspective perspective(QSize size_px, const Topography& topography) const;

    bool operator==(const SceneCamera&) const = default;
};

} // namespace orrery::editor
