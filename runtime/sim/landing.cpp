#include "runtime/sim/landing.h"

#include "runtime/sim/surface_physics.h"

namespace orrery::sim {
namespace {

/// An active runway whose surface is at the aircraft's wheels, or null.
const pack::Runway* runway_at_wheels(const World& world, Point at) {
    constexpr Length step = Length::whole(3); // As from one runway to another that crosses it.
    const auto found = std::ranges::find_if(world.level.runways, [&](const pack::Runway& runway) {
        return at.z >= runway.at.z - step && at.z <= rolling_altitude(world, runway) + step &&
               runway.lies_under(at) && world.is_active(runway.body);
    });
    return found != world.level.runways.end() ? &*found : nullptr;
}

void put_on(World& world, const pack::Runway& runway) {
    Craft& craft = world.state->craft;
    craft.landed_on = on_first_body + runway.body;
    craft.at.z = rolling_altitude(world, runway);
    craft.velocity.z = {};
    craft.flight.climb = {};
}

/// The nose swings into the wind, and the track over the ground stays as it was.
void leave_runway(World& world, Velocity wind, Angle climb) {
    Craft& craft = world.state->craft;
    const Velocity through_air{craft.velocity.x - wind.x, craft.velocity.y - wind.y, {}};
    craft.landed_on = in_flight;
    craft.heading = heading_of(through_air);
    craft.flight.airspeed = std::max(length(through_air), least_airspeed);
    craft.flight.climb = climb;
    world.state_of(pack::level_section::touchdown).ticks_parked = 0;
}

/// The wheels steer less as the speed rises, and a crosswind turns the nose into itself.
Angle turn_on_ground(const Craft& craft, Speed speed, pack::Input input, Velocity wind) {
    constexpr std::int32_t most_deg_s = 45;
    constexpr std::int32_t grip_deg_m_s2 = 300; // The rate of turn, times the speed.
    constexpr std::int32_t full_vane_m_s = 30;
    constexpr std::int32_t vane_m_per_deg = 4;
    const Scalar steering_deg_s =
        axis(input.turn) * std::min(most_deg_s, grip_deg_m_s2 / std::max(speed.floor(), 1));
    const Speed crosswind = along(wind, direction_of(craft.heading + Angle::degrees(90)));
    const Scalar vane_deg_s = crosswind * std::min(speed.floor(), full_vane_m_s) / (full_vane_m_s * vane_m_per_deg);
    return Angle::degrees((steering_deg_s - vane_deg_s) / ticks_per_second);
}

} // namespace

const pack::Runway* runway_under_craft(const World& world) {
    const auto found = std::ranges::find(world.level.runways, world.craft().body_under(), &pack::Runway::body);
    return found != world.level.runways.end() ? &*found : nullptr;
}

const pack::Runway* runway_met_by(const World& world, const Sweep& move) {
    const Point to = move.from() + move.step();
    const auto found = std::ranges::find_if(world.level.runways, [&](const pack::Runway& runway) {
        const Length wheels_down = rolling_altitude(world, runway);
        return to.z <= wheels_down && move.step().z.raw < 0 && move.from().z >= runway.at.z &&
               runway.lies_under(to) && world.is_active(runway.body);
    });
    return found != world.level.runways.end() ? &*found : nullptr;
}

Landing landing_on(const World& world, const pack::Runway& runway) {
    const pack::LandingLimits& limits = world.level[pack::level_section::landing_limits].front();
    const Craft& craft = world.craft();
    Landing landing{.sink = -craft.velocity.z,
                    .airspeed = craft.flight.airspeed,
                    .off_line = heading_of(abs(along(craft.velocity, runway.right())).raw,
                                           -abs(along(craft.velocity, runway.ahead)).raw),
                    .bank = std::max(craft.flight.bank, -craft.flight.bank)};
    const auto judge = [&landing](Landing::Fault fault, Scalar value, Scalar limit, std::int32_t weight) {
        if (const Scalar excess = value > limit ? (value - limit) / limit * weight : Scalar{};
            excess > landing.excess) {
            landing.fault = fault;
            landing.excess = excess;
        }
    };
    judge(Landing::Fault::Sink, landing.sink, limits.sink, 1);
    judge(Landing::Fault::Speed, landing.airspeed, limits.airspeed, 2);
    judge(Landing::Fault::Alignment, landing.off_line.in_degrees(), limits.off_line.in_degrees(), 1);
    judge(Landing::Fault::Alignment, landing.bank.in_degrees(), limits.bank.in_degrees(), 1);
    return landing;
}

void touch_down(World& world, const pack::Runway& runway) {
    constexpr Scalar worst_share_of_shields = Scalar::ratio(3, 5);
    const Landing landing = landing_on(world, runway);
    world.state_of(pack::level_section::touchdown) = {world.state->tick, landing};
    if (landing.excess >= Scalar::whole(1)) {
        world.finish(Outcome::Crashed);
        return;
    }
    put_on(world, runway);
    world.state->craft.heading = heading_of(world.craft().velocity);
    if (landing.fault == Landing::Fault::None) {
        world.announce(Event::Kind::Landed, world.craft().at);
    } else {
        ++world.state->planet_hits;
        world.damage_craft(world.rules().ship.shields * worst_share_of_shields * landing.excess);
    }
}

void park(World& world) {
    if (const pack::Runway* const runway = runway_at_wheels(world, world.craft().at)) {
        Craft& craft = world.state->craft;
        craft.velocity = {};
        craft.throttle = {};
        craft.flight = {};
        put_on(world, *runway);
    }
}

void roll(World& world, const Airflow& air, pack::Input input, Scalar push_m_s2, Velocity wind) {
    constexpr Scalar friction_m_s2 = Scalar::ratio(3, 10);
    constexpr Scalar brakes_m_s2 = Scalar::whole(4);
    constexpr Scalar rotation_share = Scalar::ratio(3, 5); // Of the stall angle, before the tail would strike.
    constexpr Speed taxiing_speed = Speed::whole(10);
    constexpr Angle first_climb = Angle::degrees(2);
    constexpr std::int32_t settling_ticks = 8;

    Craft& craft = world.state->craft;
    Flight& flight = craft.flight;
    const Scalar wanted_deg =
        world.rules().aircraft.stall_angle_deg * rotation_share * std::max(axis(input.pitch), {});
    flight.attack_deg += (wanted_deg - flight.attack_deg) / settling_ticks;
    flight.bank = turned_towards(flight.bank, {}, Angle::degrees(1));

    const Scalar gain_m_s2 = push_m_s2 - friction_m_s2 - brakes_m_s2 * braking(world, input);
    const Speed speed = std::max(length(craft.velocity) + gain_m_s2 / ticks_per_second, {});
    craft.heading += turn_on_ground(craft, speed, input, wind);
    craft.velocity = scaled(direction_of(craft.heading), speed);
    flight.airspeed = std::max(speed - along(wind, direction_of(craft.heading)), {});

    const Point next = craft.at + step_of(craft.velocity);
    if (air.lift_m_s2(std::min(flight.attack_deg, wanted_deg)) > earth_gravity_m_s2) {
        leave_runway(world, wind, first_climb);
    } else if (const pack::Runway* const runway = runway_at_wheels(world, next)) {
        put_on(world, *runway);
    } else if (speed > taxiing_speed || runway_at_wheels(world, craft.at) == nullptr) {
        Touchdown& last = world.state_of(pack::level_section::touchdown);
        last.tick = world.state->tick;
        last.landing.fault = Landing::Fault::RanOff;
        leave_runway(world, wind, {});
    } else { // At a crawl, it stops at the edge.
        craft.velocity = {};
    }
}

} // namespace orrery::sim
