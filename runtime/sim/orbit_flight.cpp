#include "runtime/sim/orbit_flight.h"

#include "runtime/sim/obstacles.h"
#include "runtime/sim/planets.h"

#include <utility>

namespace orrery::sim {
namespace {

constexpr Scalar restitution = Scalar::ratio(45, 100);
constexpr Scalar grip = Scalar::ratio(80, 100); ///< The share of its sideways speed that a bounce leaves.
constexpr Scalar damage_per_px_s = Scalar::ratio(30, 100);

void steer(World& world, pack::Input input) {
    Craft& ship = world.state->craft;
    const Angle rate = world.rules().ship.turn_per_tick;
    if (input.turn == 0 && ship.landed_on != on_no_planet) {
        const Direction up = direction_of(ship.at - world.centre_of(ship.landed_on));
        ship.heading = turned_towards(ship.heading, heading_of(up), rate);
    } else {
        ship.heading += rate * axis(input.turn);
    }
}

void accelerate(World& world, pack::Input input) {
    Craft& ship = world.state->craft;
    ship.throttle = ship.fuel_s.raw > 0 ? std::max(axis(input.thrust), Scalar{}) : Scalar{};
    ship.fuel_s = std::max(ship.fuel_s - ship.throttle / (ticks_per_second * world.fuel_unit_s()), Scalar{});

    const Scalar engine = world.value_of(pack::System::Engine);
    const std::int32_t parts = parts_to_fit(world.rules().ship.thrust, engine);
    const Vec<Acceleration> thrust_part =
        scaled(direction_of(ship.heading), world.rules().ship.thrust / parts * engine * ship.throttle);
    ship.velocity +=
        Velocity::from(thrust_part / ticks_per_second * parts +
                       total_gravity_at(world.level, world.moving_planets, ship.at) / ticks_per_second);
}

void land(World& world, std::size_t planet) {
    Craft& ship = world.state->craft;
    ship.landed_on = static_cast<std::uint32_t>(planet);
    if ((world.level.planets[planet].flags & pack::Planet::goal_flag) != 0 && world.is_goal_open()) {
        world.finish(Outcome::Won);
    } else if (ship.fuel_s.raw == 0) {
        world.finish(Outcome::Stranded);
    }
}

void touch(World& world, const Contact& contact) {
    Craft& ship = world.state->craft;
    const pack::Ship& figures = world.rules().ship;
    const bool is_planet = contact.with == Contact::With::Planet;
    if (within(ship.velocity - contact.body_velocity, figures.landing_speed)) {
        bounce(contact, figures.radius, {}, {}, ship.at, ship.velocity);
        if (is_planet) {
            land(world, contact.index);
        }
        return;
    }
    world.state->planet_hits += is_planet ? 1 : 0;
    world.damage_craft(bounce(contact, figures.radius, restitution, grip, ship.at, ship.velocity) *
                       damage_per_px_s);
}

/// Something that moves may have pushed the ship into a planet or a prop, or against the level's edge.
void squeeze_or_crush(World& world, Point last_free_place) {
    Craft& ship = world.state->craft;
    if (!squeeze_out(world, world.rules().ship.radius, ship.at, ship.velocity)) {
        ship.at = last_free_place;
        world.finish(Outcome::Crashed);
    }
}

} // namespace

void fly_ship(World& world, pack::Input input) {
    steer(world, input);
    accelerate(world, input);

    Craft& ship = world.state->craft;
    const std::uint32_t was_on = std::exchange(ship.landed_on, on_no_planet);
    const Sweep sweep(ship.at, step_of(ship.velocity));
    if (const std::optional<Contact> contact = first_obstacle(world, sweep, world.rules().ship.radius)) {
        constexpr Speed least_heard = Speed::whole(6); // Below it, the ship is only settling.
        const bool is_heard =
            was_on == on_no_planet && !within(ship.velocity - contact->body_velocity, least_heard);
        touch(world, *contact);
        if (!world.moving_planets.empty() || contact->body_velocity != Velocity{}) {
            squeeze_or_crush(world, sweep.from());
        }
        if (is_heard && ship.landed_on != on_no_planet) {
            world.announce(Event::Kind::Landed, ship.at);
        }
    } else {
        ship.at += sweep.step();
    }
    keep_inside(world.rules(), ship.at, ship.velocity);
}

} // namespace orrery::sim
