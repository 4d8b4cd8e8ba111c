#pragma once

#include "runtime/sim/world.h"

namespace orrery::game {

enum class CameraMode { Chase, Cockpit, Free };

/// In an orbit level only `at` counts: it is the middle of the screen. In a surface level it is the eye.
struct Camera {
    Point at;
    Angle heading;
    Angle pitch;
    Angle roll;
    CameraMode mode = CameraMode::Chase;
};

/// One tick of the controls of a free camera.
struct CameraInput {
    Scalar right; ///< Each of the three moves is a share of the camera's top speed.
    Scalar ahead;
    Scalar up;
    Angle turn;
    Angle tilt;
};

/// One tick of trailing after the aircraft.
Camera followed_over_surface(Camera camera, const sim::World& world);

/// A free camera starts where the last one was. An orbit level has only the one camera.
Camera switched(Camera camera, CameraMode mode, const sim::World& world);

/// Only a free camera is steered. Any other is returned unchanged.
Camera steered(Camera camera, const CameraInput& input, const pack::LevelView& level);

inline constexpr Length camera_clearance = Length::whole(3);

/// The lowest place at or above `eye` that is clear of the ground and the sea, below it and to each side.
Point clear_of_ground(Point eye, const pack::LevelView& level, Length clearance = camera_clearance);

} // namespace orrery::game
