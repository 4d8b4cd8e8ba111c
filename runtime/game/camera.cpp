#include "runtime/game/camera.h"

#include "runtime/sim/ground.h"

namespace orrery::game {
namespace {

/// Looks ahead of a fast ship, and away from the level's edges, without ever losing the ship off the screen.
Camera followed_in_orbit(Camera camera, const sim::World& world, std::int32_t lag_ticks) {
    const auto follow = [lag_ticks](Length& centre, Length position, Speed speed, Length extent, Length most_lead) {
        const Length margin = std::min(most_lead * 2, abs(extent) / 2);
        const Length wanted = std::max(margin, std::min(position + Length::from(speed), extent - margin));
        centre = std::clamp(centre + (wanted - centre) / lag_ticks, position - most_lead, position + most_lead);
    };
    const sim::Craft& ship = world.craft();
    follow(camera.at.x, ship.at.x, ship.velocity.x, world.rules().width, Length::whole(300));
    follow(camera.at.y, ship.at.y, ship.velocity.y, world.rules().height, Length::whole(170));
    return camera;
}

Camera followed_over_surface(Camera camera, const sim::World& world) {
    constexpr Scalar catch_up = Scalar::ratio(1, 10);
    constexpr Length behind = Length::whole(30);
    constexpr Length above = Length::whole(7);
    constexpr Length ground_clearance = Length::whole(6);

    const sim::Craft& craft = world.craft();
    camera.heading += (craft.heading - camera.heading) * catch_up;
    camera.pitch += (craft.flight.climb - camera.pitch) * catch_up;
    camera.roll += (craft.flight.bank * Scalar::ratio(1, 3) - camera.roll) * catch_up;
    camera.at = craft.at - scaled(direction_of(camera.heading, camera.pitch), behind) +
                scaled(direction_of(camera.heading, camera.pitch + Angle::degrees(90)), above);
    camera.at.z =
        std::max(camera.at.z, sim::surface_altitude(world.level, camera.at.x, camera.at.y) + ground_clearance);
    return camera;
}

} // namespace

Camera opening_camera(const sim::World& world) {
    const Camera on_craft{.at = world.craft().at, .heading = world.craft().heading};
    return world.level.is_orbit() ? followed_in_orbit(on_craft, world, 1) : followed_over_surface(on_craft, world);
}

Camera followed(Camera camera, const sim::World& world) {
    return world.level.is_orbit() ? followed_in_orbit(camera, world, 30) : followed_over_surface(camera, world);
}

} // namespace orrery::game
