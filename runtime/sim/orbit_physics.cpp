#include "runtime/sim/forces.h"
#include "runtime/sim/glide.h"
#include "runtime/sim/obstacles.h"
#include "runtime/sim/physics.h"
#include "runtime/things/craft.h"
#include "runtime/things/things.h"

#include <utility>

namespace orrery::sim {
namespace {

constexpr Scalar restitution = Scalar::ratio(45, 100);
constexpr Scalar grip = Scalar::ratio(80, 100); ///< The share of sideways speed that a bounce leaves.
constexpr Scalar damage_per_px_s = Scalar::ratio(30, 100);

constexpr Speed least_heard = Speed::whole(6); ///< Any slower, the ship is only settling.

/// The body that the ship rested on after the last tick, if that is still there.
Footing footing_of_ship(const World& world) {
    const std::uint32_t body = world.craft().body_under();
    return body != pack::none && world.is_active(body)
               ? Footing{body, world.state_of(pack::level_section::craft_on_walls).up}
               : Footing{};
}

void steer(World& world, pack::Input input, Footing footing) {
    Craft& ship = world.state->craft;
    const Angle rate = world.rules().ship.turn_per_tick;
    if (input.turn == 0 && ship.is_on_planet()) {
        const Direction up = direction_of(ship.at - world.centre_of(ship.landed_on));
        ship.heading = turned_towards(ship.heading, heading_of(up), rate);
    } else if (input.turn == 0 && footing.body != pack::none) {
        ship.heading = turned_towards(ship.heading, footing.up, rate);
    } else {
        ship.heading += rate * axis(input.turn);
    }
}

void accelerate(World& world, pack::Input input, const Forces& forces, Footing footing) {
    Craft& ship = world.state->craft;
    ship.throttle = ship.fuel_s.raw > 0 ? std::max(axis(input.thrust), Scalar{}) : Scalar{};
    if (world.level.endless_fuel.empty()) {
        ship.fuel_s = std::max(ship.fuel_s - ship.throttle / (ticks_per_second * world.fuel_unit_s()), Scalar{});
    }
    const Scalar engine = world.value_of(pack::System::Engine);
    const std::int32_t parts = parts_to_fit(world.rules().ship.thrust, engine);
    const Vec<Acceleration> thrust_part =
        scaled(direction_of(ship.heading), world.rules().ship.thrust / parts * engine * ship.throttle);
    const Velocity gained = Velocity::from(thrust_part / ticks_per_second * parts + forces.pull / ticks_per_second);
    if (footing.body != pack::none) {
        ship.velocity = riding_velocity(world, footing, ship.at) + pressing_velocity(footing, gained);
    } else if (forces.drag_per_tick.raw != 0) {
        ship.velocity -= ship.velocity * forces.drag_per_tick;
    }
    ship.velocity += gained;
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

/// Returns whether the obstacle may have pushed the ship into a planet or a prop, or against the level's edge.
bool collide(World& world, const Contact& contact, bool was_flying) {
    Craft& ship = world.state->craft;
    const bool is_heard = was_flying && !within(ship.velocity - contact.surface_velocity, least_heard);
    touch(world, contact);
    if (is_heard && ship.landed_on != in_flight) {
        world.announce(Event::Kind::Landed, ship.at);
    }
    return !world.moving_planets.empty() || contact.surface_velocity != Velocity{};
}

void suffer_walls(World& world, const Glide& glide) {
    constexpr std::uint32_t ticks_between_hurts = ticks_per_second / 2;
    CraftOnWalls& on_walls = world.state_of(pack::level_section::craft_on_walls);
    Scalar damage =
        glide.harmful_impact > world.rules().ship.landing_speed ? glide.harmful_impact * damage_per_px_s : Scalar{};
    if (glide.fixed_damage.raw > 0 && world.state->tick >= on_walls.next_hurt_tick) {
        on_walls.next_hurt_tick = world.state->tick + ticks_between_hurts;
        damage += glide.fixed_damage;
    }
    if (damage.raw > 0) {
        ++world.state->planet_hits;
        world.damage_craft(damage);
    } else if (glide.impact > least_heard * 2) {
        world.announce(Event::Kind::Landed, world.craft().at);
    }
    if (glide.footing.body != pack::none && !glide.obstacle()) {
        world.state->craft.landed_on = on_first_body + glide.footing.body;
        on_walls.up = glide.footing.up;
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
    if (const Scalar* const fuel_s = world.level.file.single(things::craft::start_fuel)) {
        world.state->craft.fuel_s =
            std::min(std::max(*fuel_s / world.fuel_unit_s(), Scalar{}), world.full_tank_s());
    }
}

Sweep fly_ship(World& world, pack::Input input) {
    Craft& ship = world.state->craft;
    const Footing footing = footing_of_ship(world);
    const Forces forces = forces_at(world, ship.at);
    steer(world, input, footing);
    accelerate(world, input, forces, footing);
    things::pull_craft(world, input);

    const bool was_flying = std::exchange(ship.landed_on, in_flight) == in_flight;
    const Point from = ship.at;
    const Glider glider{.radius = world.rules().ship.radius,
                        .seeks = Probe::Seeks::Obstacles,
                        .gentle_speed = world.rules().ship.landing_speed,
                        .bounce = restitution,
                        .fall = world.level.has_walls() ? forces.gain({}) : Velocity{}};
    Glide glide(world, glider, ship.at, ship.velocity);
    if (world.level.has_walls()) {
        suffer_walls(world, glide);
    }
    const std::optional<Contact>& contact = glide.obstacle();
    const bool passes = contact && contact->response == Contact::Response::Pass;
    if (passes) {
        pass(world, *contact);
    }
    if (const bool was_shoved = contact && !passes && collide(world, *contact, was_flying);
        !glide.settle(was_shoved)) {
        ship.at = from;
        world.finish(Outcome::Crashed);
    }
    keep_inside(world.rules(), ship.at, ship.velocity);
    return {from, (passes ? contact->point : ship.at) - from};
}

constexpr Length orbit_power_up_radius = Length::whole(12);

void pull_in_orbit(const World& world, Point at, Velocity& velocity) {
    velocity += forces_at(world, at).gain(velocity);
}

void drift_in_orbit(const World& world, Point& at, Velocity& velocity) {
    constexpr Scalar slipperiness = Scalar::ratio(95, 100);
    static constexpr Glider power_up{
        .radius = orbit_power_up_radius, .gentle_speed = Speed::whole(20), .bounce = Scalar::ratio(80, 100)};
    const Point from = at;
    Glide glide(world, power_up, at, velocity);
    if (const std::optional<Contact>& contact = glide.obstacle();
        contact && contact->response == Contact::Response::Pass) {
        pass_through(*contact, at, velocity);
    } else if (contact) {
        bounce(*contact, power_up.bounce, slipperiness, at, velocity);
    }
    at = glide.settle() ? at : from;
    keep_inside(world.rules(), at, velocity);
}

/// The pursuer slides along any obstacle, towards the side where its target is.
Point pursue_in_orbit(const World& world, Pursuer& pursuer) {
    const Glider glider{.radius = pursuer.radius, .has_friction = false};
    Point at = pursuer.from;
    Glide glide(world, glider, at, pursuer.velocity);
    if (const std::optional<Contact>& contact = glide.obstacle();
        contact && contact->response == Contact::Response::Pass) {
        pass_through(*contact, at, pursuer.velocity);
        pursuer.from = at - step_of(pursuer.velocity);
    } else if (contact) {
        const Direction around{-contact->normal.y, contact->normal.x, {}};
        const bool is_target_behind = along(pursuer.target - contact->rest, around).raw < 0;
        at = contact->rest + step_of(scaled(is_target_behind ? -around : around, pursuer.speed));
    }
    return glide.settle() ? at : pursuer.from;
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
