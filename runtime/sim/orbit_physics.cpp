#include "runtime/sim/obstacles.h"
#include "runtime/sim/orbits.h"
#include "runtime/sim/physics.h"
#include "runtime/things/craft.h"

#include <utility>

namespace orrery::sim {
namespace {

constexpr Scalar restitution = Scalar::ratio(45, 100);
constexpr Scalar grip = Scalar::ratio(80, 100); ///< The share of sideways speed that a bounce leaves.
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
    const bool is_planet = contact.with == pack::level_section::planets.tag;
    if (within(ship.velocity - contact.surface_velocity, world.rules().ship.landing_speed)) {
        bounce(contact, {}, {}, ship.at, ship.velocity);
        if (is_planet) {
            land(world, contact.index);
        }
        return;
    }
    world.state->planet_hits += is_planet ? 1 : 0;
    world.damage_craft(bounce(contact, restitution, grip, ship.at, ship.velocity) * damage_per_px_s);
}

/// A moving body may have pushed the ship into a planet or a prop, or against the level's edge.
void squeeze_or_crush(World& world, Point last_free_place) {
    Craft& ship = world.state->craft;
    if (!squeeze_out(world, world.rules().ship.radius, ship.at, ship.velocity)) {
        ship.at = last_free_place;
        world.finish(Outcome::Crashed);
    }
}

void collide(World& world, const Contact& contact, bool was_flying) {
    constexpr Speed least_heard = Speed::whole(6); // Any slower, the ship is only settling.
    Craft& ship = world.state->craft;
    const Point from = ship.at;
    const bool is_heard = was_flying && !within(ship.velocity - contact.surface_velocity, least_heard);
    touch(world, contact);
    if (!world.moving_planets.empty() || contact.surface_velocity != Velocity{}) {
        squeeze_or_crush(world, from);
    }
    if (is_heard && ship.landed_on != on_no_planet) {
        world.announce(Event::Kind::Landed, ship.at);
    }
}

/// Announces an event at both the entrance and the exit. The event's kind is the tag of what was passed through.
void pass(World& world, const Contact& contact) {
    Craft& ship = world.state->craft;
    pass_through(contact, ship.at, ship.velocity);
    ship.heading += contact.turn;
    world.announce(Event::Kind{contact.with}, contact.point);
    world.announce(Event::Kind{contact.with}, ship.at);
}

void launch_ship(World& world, const pack::StartConditions& start) {
    if (const Velocity* const velocity = world.level.file.single(things::craft::launch);
        velocity != nullptr && start.is_elsewhere == 0) {
        world.state->craft.velocity = *velocity;
    }
}

Sweep fly_ship(World& world, pack::Input input) {
    steer(world, input);
    accelerate(world, input);

    Craft& ship = world.state->craft;
    const bool was_flying = std::exchange(ship.landed_on, on_no_planet) == on_no_planet;
    const Sweep sweep(ship.at, step_of(ship.velocity));
    const std::optional<Contact> contact = first_obstacle(world, sweep, world.rules().ship.radius);
    const bool passes = contact && contact->response == Contact::Response::Pass;
    if (!contact) {
        ship.at += sweep.step();
    } else if (passes) {
        pass(world, *contact);
    } else {
        collide(world, *contact, was_flying);
    }
    keep_inside(world.rules(), ship.at, ship.velocity);
    return {sweep.from(), (passes ? contact->point : ship.at) - sweep.from()};
}

constexpr Length orbit_power_up_radius = Length::whole(12);

void pull_in_orbit(const World& world, Point at, Velocity& velocity) {
    velocity += Velocity::from(total_gravity_at(world.level, world.moving_planets, at) / ticks_per_second);
}

void drift_in_orbit(const World& world, Point& at, Velocity& velocity) {
    constexpr Scalar springiness = Scalar::ratio(80, 100);
    constexpr Scalar slipperiness = Scalar::ratio(95, 100);
    const Sweep sweep(at, step_of(velocity));
    const std::optional<Contact> contact = first_scenery(world, sweep, orbit_power_up_radius);
    if (!contact) {
        at += sweep.step();
    } else if (contact->response == Contact::Response::Pass) {
        pass_through(*contact, at, velocity);
    } else {
        bounce(*contact, springiness, slipperiness, at, velocity);
    }
    keep_inside(world.rules(), at, velocity);
}

/// The pursuer slides along any obstacle, towards the side where its target is.
Point pursue_in_orbit(const World& world, Pursuer& pursuer) {
    const std::optional<Contact> contact =
        first_scenery(world, Sweep(pursuer.from, step_of(pursuer.velocity)), pursuer.radius);
    if (contact && contact->response != Contact::Response::Pass) {
        const Direction around{-contact->normal.y, contact->normal.x, {}};
        const bool is_target_behind = along(pursuer.target - contact->rest, around).raw < 0;
        return contact->rest + step_of(scaled(is_target_behind ? -around : around, pursuer.speed));
    }
    if (contact) {
        pass_through(*contact, pursuer.from, pursuer.velocity);
    }
    return pursuer.from + step_of(pursuer.velocity);
}

} // namespace

constexpr Physics orbit_physics{
    .can_land = true,
    .power_up_radius = orbit_power_up_radius,
    .power_up_rise = {},
    .launch = launch_ship,
    .fly = fly_ship,
    .pull = pull_in_orbit,
    .drift = drift_in_orbit,
    .pursue = pursue_in_orbit,
};

} // namespace orrery::sim
