#include "runtime/sim/orbit_flight.h"

#include "runtime/sim/gravity.h"
#include "runtime/sim/obstacles.h"

namespace orrery::sim {
namespace {

constexpr Scalar restitution = Scalar::ratio(45, 100);
constexpr Scalar grip = Scalar::ratio(80, 100); ///< The share of its sideways speed that a bounce leaves.
constexpr Scalar damage_per_px_s = Scalar::ratio(30, 100);

void steer(World& world, pack::Input input) {
    Craft& ship = world.state->craft;
    const Angle rate = world.rules().ship.turn_per_tick;
    if (input.turn == 0 && ship.landed_on != on_no_planet) {
        const Direction up = direction_of(ship.at - world.level.planets[ship.landed_on].centre());
        ship.heading = turned_towards(ship.heading, heading_of(up), rate);
    } else {
        ship.heading += rate * axis(input.turn);
    }
}

void accelerate(World& world, pack::Input input) {
    Craft& ship = world.state->craft;
    ship.throttle = ship.fuel_s.raw > 0 ? std::max(axis(input.thrust), Scalar{}) : Scalar{};
    ship.fuel_s = std::max(ship.fuel_s - ship.throttle / ticks_per_second, Scalar{});

    const Vec<Acceleration> thrust = scaled(direction_of(ship.heading), world.rules().ship.thrust * ship.throttle);
    ship.velocity +=
        Velocity::from(thrust / ticks_per_second + gravity_at(world.level.gravity, ship.at) / ticks_per_second);
}

void land(World& world, std::size_t planet) {
    Craft& ship = world.state->craft;
    ship.landed_on = static_cast<std::uint32_t>(planet);
    if ((world.level.planets[planet].flags & pack::Planet::goal_flag) != 0) {
        world.finish(Outcome::Won);
    } else if (ship.fuel_s.raw == 0) {
        world.finish(Outcome::Stranded);
    }
}

pack::Sphere sphere_of(const World& world, const Contact& contact) {
    if (contact.with == Contact::With::Planet) {
        const pack::Planet& planet = world.level.planets[contact.index];
        return {planet.centre(), planet.radius};
    }
    if (contact.with == Contact::With::Prop) {
        return world.level.solids[contact.index];
    }
    const pack::Enemy& enemy = world.level.enemies[contact.index];
    return {enemy.place.at, world.level.enemy_kinds[enemy.kind].radius};
}

void touch(World& world, const Sweep& sweep, const Contact& contact) {
    Craft& ship = world.state->craft;
    const pack::Sphere body = sphere_of(world, contact);
    const Direction outward = direction_of(sweep.after(contact.distance) - body.centre);
    ship.at = body.centre + scaled(outward, body.radius + world.rules().ship.radius);

    if (within(ship.velocity, world.rules().ship.landing_speed)) {
        ship.velocity = {};
        if (contact.with == Contact::With::Planet) {
            land(world, contact.index);
        }
        return;
    }
    const Speed impact = abs(along(ship.velocity, outward));
    const Velocity sideways = ship.velocity + scaled(outward, impact);
    ship.velocity = sideways * grip + scaled(outward, impact * restitution);
    world.damage_craft(impact * damage_per_px_s);
}

/// The level's edges bounce the ship back, and do no harm.
void keep_inside(Length& position, Speed& speed, Length extent) {
    if (position.raw < 0) {
        position = {};
        speed = abs(speed) * restitution;
    } else if (position > extent) {
        position = extent;
        speed = -abs(speed) * restitution;
    }
}

} // namespace

void fly_ship(World& world, pack::Input input) {
    steer(world, input);
    accelerate(world, input);

    Craft& ship = world.state->craft;
    ship.landed_on = on_no_planet;
    const Sweep sweep(ship.at, step_of(ship.velocity));
    if (const std::optional<Contact> contact = first_obstacle(world, sweep, world.rules().ship.radius)) {
        touch(world, sweep, *contact);
    } else {
        ship.at += sweep.step();
    }
    keep_inside(ship.at.x, ship.velocity.x, world.rules().width);
    keep_inside(ship.at.y, ship.velocity.y, world.rules().height);
}

} // namespace orrery::sim
