#include "runtime/sim/surface_physics.h"

#include "runtime/sim/aerodynamics.h"
#include "runtime/sim/currents.h"
#include "runtime/sim/ground.h"
#include "runtime/sim/landing.h"
#include "runtime/sim/obstacles.h"
#include "runtime/sim/physics.h"
#include "runtime/sim/wind.h"
#include "runtime/things/things.h"

namespace orrery::sim {
namespace {

constexpr Angle steepest_climb = Angle::degrees(75);
constexpr Speed most_airspeed = Speed::whole(1'000);
constexpr std::int32_t full_stick_g = 4;
constexpr std::int32_t attack_lag_ticks = 8;
constexpr std::int32_t throttle_travel_ticks = 90;
constexpr Scalar full_stick_past_stall = Scalar::ratio(30, 100); ///< As a share of the stall angle.

Scalar full_thrust_m_s2(const World& world) {
    return world.rules().aircraft.thrust_m_s2 * world.value_of(pack::System::Engine);
}

/// The lift that balances weight and thrust across the path, and so holds the climb angle.
Scalar lift_to_hold_climb_m_s2(const Flight& flight, Scalar thrust_m_s2) {
    return earth_gravity_m_s2 * cosine(flight.climb) / cosine(flight.bank) -
           thrust_m_s2 * sine(Angle::degrees(flight.attack_deg));
}

/// The slope down which a glider's weight makes up for its drag.
Angle glide_angle(Scalar drag_m_s2) {
    return -Angle::radians(std::min(drag_m_s2 / earth_gravity_m_s2, Scalar::whole(1)));
}

/// The extra lift with which a glider lowers its nose when it is slow, and raises it when it is fast.
Scalar trim_lift_m_s2(const World& world, Scalar drag_m_s2) {
    constexpr Speed most_felt = Speed::whole(12);
    constexpr Scalar most_m_s2 = Scalar::whole(5);
    const Flight& flight = world.craft().flight;
    const Speed spare = std::clamp(flight.airspeed - world.rules().aircraft.cruise_speed, -most_felt, most_felt);
    const Angle wanted = glide_angle(drag_m_s2) + Angle::degrees(spare); // A degree for each m/s.
    return std::clamp(flight.airspeed * sine(wanted - flight.climb), -most_m_s2, most_m_s2);
}

void move_throttle(World& world, pack::Input input) {
    Scalar& throttle = world.state->craft.throttle;
    const Scalar widest = Scalar::whole(is_glider(world) ? 0 : 1);
    throttle = std::clamp(throttle + axis(input.thrust) / throttle_travel_ticks, {}, widest);
}

Scalar drag_m_s2(const World& world, const Airflow& air, pack::Input input) {
    return air.drag_m_s2(world.craft().flight.attack_deg) + air.brake_m_s2() * braking(world, input);
}

void move_stick(World& world, const Airflow& air, pack::Input input) {
    const pack::Aircraft& aircraft = world.rules().aircraft;
    Craft& craft = world.state->craft;
    Flight& flight = craft.flight;
    flight.bank = turned_towards(flight.bank, steepest_bank(world) * axis(input.turn),
                                 Angle::degrees(aircraft.roll_deg_per_tick));

    // Only the pilot can take the wing past its stall angle.
    const Scalar stick = axis(input.pitch);
    const Scalar most_deg = abs(aircraft.stall_angle_deg * (Scalar::whole(1) + full_stick_past_stall * abs(stick)));
    const Scalar extra_lift = is_glider(world) && input.pitch == 0
                                  ? trim_lift_m_s2(world, drag_m_s2(world, air, input))
                                  : earth_gravity_m_s2 * stick * full_stick_g;
    const Scalar wanted_lift =
        lift_to_hold_climb_m_s2(flight, full_thrust_m_s2(world) * craft.throttle) + extra_lift;
    const Scalar wanted_deg = std::clamp(air.attack_deg_for(wanted_lift), -most_deg, most_deg);
    flight.attack_deg += (wanted_deg - flight.attack_deg) / attack_lag_ticks;
}

/// The turn that one tick of `across_m_s2` gives a path flown at `speed`.
Angle path_turn(Scalar across_m_s2, Speed speed) {
    constexpr Scalar most_radians_per_s = Scalar::whole(3); // An `Angle` holds only half a turn each way.
    return Angle::radians(std::clamp(across_m_s2 / speed, -most_radians_per_s, most_radians_per_s)) *
           Scalar::ratio(1, ticks_per_second);
}

/// The wind and its gusts, with the currents where the aircraft is.
Velocity air_velocity(World& world, const Forces& zones) {
    constexpr Speed felt_roughness = Speed::whole(1);
    constexpr std::uint32_t ticks_between_bumps = 96;
    const Craft& craft = world.craft();
    const AirCurrent current = current_at(world.level, world.weather.air, world.currents, craft.at);
    if (current.roughness > felt_roughness && world.state->tick % ticks_between_bumps == 0) {
        world.announce(Event::Kind::Gust, craft.at);
    }
    return steady_wind(world.weather.air) + craft.flight.gust + eddy_at(world.state->tick, current.roughness) +
           Velocity{.z = current.rise + zones.updraught};
}

void follow_air(Craft& craft, Velocity wind) {
    craft.velocity = scaled(direction_of(craft.heading, craft.flight.climb), craft.flight.airspeed) + wind;
}

void apply_forces(World& world, const Airflow& air, pack::Input input, const Forces& zones) {
    Craft& craft = world.state->craft;
    Flight& flight = craft.flight;
    const Angle attack = Angle::degrees(flight.attack_deg);
    const Scalar thrust = full_thrust_m_s2(world) * craft.throttle;
    Scalar forward =
        thrust * cosine(attack) - drag_m_s2(world, air, input) - earth_gravity_m_s2 * sine(flight.climb);
    const Scalar across = air.lift_m_s2(flight.attack_deg) + thrust * sine(attack);
    Scalar sideways = across * sine(flight.bank);
    if (zones.pull != Vec<Acceleration>{}) {
        forward += Scalar::from(along(zones.pull, direction_of(craft.heading, flight.climb)));
        sideways += Scalar::from(along(zones.pull, direction_of(craft.heading + Angle::degrees(90))));
    }

    craft.heading += path_turn(sideways, flight.airspeed * cosine(flight.climb));
    flight.climb +=
        path_turn(across * cosine(flight.bank) - earth_gravity_m_s2 * cosine(flight.climb), flight.airspeed);
    flight.climb = std::clamp(flight.climb, -steepest_climb, steepest_climb);
    flight.airspeed =
        std::clamp(flight.airspeed + forward / ticks_per_second - flight.airspeed * zones.drag_per_tick,
                   least_airspeed, most_airspeed);
}

/// Sets the speed, the throttle and the angle of attack for steady flight.
void trim_aircraft(World& world, const pack::StartConditions& /*start*/) {
    const pack::Aircraft& aircraft = world.rules().aircraft;
    Craft& craft = world.state->craft;
    Flight& flight = craft.flight;
    const Airflow air(aircraft, world.weather.air, aircraft.cruise_speed, craft.at.z);
    flight.airspeed = aircraft.cruise_speed;
    // Lift and thrust each depend a little on the other, and a few rounds settle them.
    for (int round = 0; round < 3; ++round) {
        const Scalar lift = lift_to_hold_climb_m_s2(flight, full_thrust_m_s2(world) * craft.throttle);
        flight.attack_deg = std::min(air.attack_deg_for(lift), aircraft.stall_angle_deg);
        if (is_glider(world)) {
            flight.climb = glide_angle(air.drag_m_s2(flight.attack_deg));
        } else {
            craft.throttle = std::min(air.drag_m_s2(flight.attack_deg) / full_thrust_m_s2(world), Scalar::whole(1));
        }
    }
    follow_air(craft, steady_wind(world.weather.air));
}

void move_aircraft(World& world) {
    Craft& craft = world.state->craft;
    const Sweep sweep(craft.at, step_of(craft.velocity));
    if (const pack::Runway* const runway = runway_met_by(world, sweep)) {
        craft.at += sweep.step();
        touch_down(world, *runway);
    } else if (const std::optional<Contact> contact = first_obstacle(world, sweep, world.rules().ship.radius)) {
        craft.at = contact->point;
        world.finish(contact->with == the_sea ? Outcome::Ditched : Outcome::Crashed);
    } else {
        craft.at += sweep.step();
    }
}

/// The aircraft is a point mass. With the stick at rest it levels its wings and holds its climb angle.
Sweep fly_aircraft(World& world, pack::Input input) {
    Craft& craft = world.state->craft;
    const Point from = craft.at;
    blow_gusts(world);
    const Airflow air(world.rules().aircraft, world.weather.air, craft.flight.airspeed, craft.at.z);
    move_throttle(world, input);
    if (craft.landed_on != in_flight) {
        roll(world, air, input, full_thrust_m_s2(world) * craft.throttle - drag_m_s2(world, air, input),
             steady_wind(world.weather.air) + craft.flight.gust);
    } else {
        Forces zones;
        things::add_forces(world, craft.at, zones);
        move_stick(world, air, input);
        apply_forces(world, air, input, zones);
        follow_air(craft, air_velocity(world, zones));
    }
    move_aircraft(world);
    return {from, craft.at - from};
}

constexpr Length surface_power_up_radius = Length::whole(45);

/// A power-up falls as on a parachute, goes with the wind, and stops where an aircraft can still reach it.
void drift_in_air(const World& world, Point& at, Velocity& velocity) {
    constexpr std::int32_t drag_ticks = 90;
    const Length floor = surface_altitude(world.level, at.x, at.y) + surface_power_up_radius * 2;
    if (at.z <= floor && velocity.z.raw <= 0) {
        at.z = floor;
        velocity = {};
        return;
    }
    velocity += (steady_wind(world.weather.air) - velocity) / drag_ticks;
    velocity.z -= earth_gravity_m_s2 / ticks_per_second;
    at += step_of(velocity);
}

Point pursue_in_air(const World& world, Pursuer& pursuer) {
    Point at = pursuer.from + step_of(pursuer.velocity);
    at.z = std::max(at.z, surface_altitude(world.level, at.x, at.y) + pursuer.radius * 2);
    return at;
}

} // namespace

constexpr Physics surface_physics{
    .can_land = false,
    .power_up_radius = surface_power_up_radius,
    .power_up_rise = Speed::whole(45),
    .launch = trim_aircraft,
    .fly = fly_aircraft,
    .pull = [](const World& /*world*/, Point /*at*/, Velocity& /*velocity*/) {}, // Weight is part of the drift.
    .drift = drift_in_air,
    .pursue = pursue_in_air,
};

Length distance_outside(const World& world) {
    const Point at = world.craft().at;
    return std::max({-at.x, -at.y, at.x - world.rules().width, at.y - world.rules().height});
}

bool is_stalling(const World& world) {
    constexpr Scalar warning_share = Scalar::ratio(95, 100);
    return abs(world.craft().flight.attack_deg) >= world.rules().aircraft.stall_angle_deg * warning_share;
}

} // namespace orrery::sim
