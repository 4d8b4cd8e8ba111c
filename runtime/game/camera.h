#pragma once

#include "runtime/sim/world.h"

namespace orrery::game {

/// In an orbit level only `at` counts: it is the middle of the screen. In a surface level it is the eye.
struct Camera {
    Point at;
    Angle heading;
    Angle pitch;
    Angle roll;
};

Camera opening_camera(const sim::World& world);

/// One tick of trailing after the craft.
Camera followed(Camera camera, const sim::World& world);

} // namespace orrery::game
