#include "runtime/game/camera.h"

#include "runtime/game/presentation.h"
#include "runtime/sim/ground.h"

namespace orrery::game {
namespace {

Camera chasing(Camera camera, const sim::World& world) {
    constexpr Scalar catch_up = Scalar::ratio(1, 10);
    constexpr Length behind = Length::whole(30);
    constexpr Length above = Length::whole(7);
    const sim::Craft& craft = world.craft();
    camera.heading += (craft.heading - camera.heading) * catch_up;
    camera.pitch += (craft.flight.climb - camera.pitch) * catch_up;
    camera.roll += (craft.flight.bank * Scalar::ratio(1, 3) - camera.roll) * catch_up;
    camera.at = craft.at - scaled(direction_of(camera.heading, camera.pitch), behind) +
                scaled(direction_of(camera.heading, camera.pitch + Angle::degrees(90)), above);
    return camera;
}

/// The nose is above the path by the angle of attack, in the banked aircraft's own "above".
Camera in_cockpit(const sim::Craft& craft) {
    const sim::Flight& flight = craft.flight;
    return {craft.at, craft.heading + Angle::degrees(flight.attack_deg * sine(flight.bank)),
            flight.climb + Angle::degrees(flight.attack_deg * cosine(flight.bank)), flight.bank,
            CameraMode::Cockpit};
}

} // namespace

Camera followed_over_surface(Camera camera, const sim::World& world) {
    if (camera.mode != CameraMode::Free) {
        camera = camera.mode == CameraMode::Chase ? chasing(camera, world) : in_cockpit(world.craft());
    }
    camera.at = clear_of_ground(camera.at, world.level);
    return camera;
}

Camera switched(Camera camera, CameraMode mode, const sim::World& world) {
    if (presentation_of(world.level).is_flat) {
        return camera;
    }
    if (mode == CameraMode::Free && camera.mode == CameraMode::Cockpit) { // Else it starts inside the aircraft.
        camera = chasing(camera, world);
    }
    camera.mode = mode;
    camera.roll = {};
    return followed_over_surface(camera, world);
}

Camera steered(Camera camera, const CameraInput& input, const pack::LevelView& level) {
    constexpr Length top_step = Length::whole(5);
    constexpr Angle steepest = Angle::degrees(89);
    if (camera.mode != CameraMode::Free) {
        return camera;
    }
    camera.heading += input.turn;
    camera.pitch = std::clamp(camera.pitch + input.tilt, -steepest, steepest);
    camera.at += scaled(direction_of(camera.heading, camera.pitch), top_step * input.ahead) +
                 scaled(direction_of(camera.heading + Angle::degrees(90)), top_step * input.right) +
                 Point{.z = top_step * input.up};
    camera.at = clear_of_ground(camera.at, level);
    return camera;
}

Point clear_of_ground(Point eye, const pack::LevelView& level, Length clearance) {
    for (const Length east : {-clearance, Length{}, clearance}) {
        for (const Length south : {-clearance, Length{}, clearance}) {
            eye.z = std::max(eye.z, sim::surface_altitude(level, eye.x + east, eye.y + south) + clearance);
        }
    }
    return eye;
}

} // namespace orrery::game
