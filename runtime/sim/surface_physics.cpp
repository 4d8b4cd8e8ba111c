#include "runtime/sim/surface_physics.h"

#include "runtime/sim/aerodynamics.h"
#include "runtime/sim/ground.h"
#include "runtime/sim/obstacles.h"
#include "runtime/sim/physics.h"
#include "runtime/sim/wind.h"

namespace orrery::sim {
namespace {

constexpr Angle steepest_bank = Angle::degrees(70);
constexpr Angle steepest_climb = Angle::degrees(75);
constexpr Speed least_airspeed = Speed::whole(5);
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

void move_controls(World& world, const Airflow& air, pack::Input input) {
    const pack::Aircraft& aircraft = world.rules().aircraft;
    Craft& craft = world.state->craft;
    Flight& flight = craft.flight;
    craft.throttle =
        std::clamp(craft.throttle + axis(input.thrust) / throttle_travel_ticks, Scalar{}, Scalar::whole(1));
    flight.bank =
        turned_towards(flight.bank, steepest_bank * axis(input.turn), Angle::degrees(aircraft.roll_deg_per_tick));

    // Only the pilot can take the wing past its stall angle.
    const Scalar stick = axis(input.pitch);
    const Scalar most_deg = abs(aircraft.stall_angle_deg * (Scalar::whole(1) + full_stick_past_stall * abs(stick)));
    const Scalar wanted_lift = lift_to_hold_climb_m_s2(flight, full_thrust_m_s2(world) * craft.throttle) +
                               earth_gravity_m_s2 * stick * full_stick_g;
    const Scalar wanted_deg = std::clamp(air.attack_deg_for(wanted_lift), -most_deg, most_deg);
    flight.attack_deg += (wanted_deg - flight.attack_deg) / attack_lag_ticks;
}

/// The turn that one tick of `across_m_s2` gives a path flown at `speed`.
Angle path_turn(Scalar across_m_s2, Speed speed) {
    constexpr Scalar most_radians_per_s = Scalar::whole(3); // An `Angle` holds only half a turn each way.
    return Angle::radians(std::clamp(across_m_s2 / speed, -most_radians_per_s, most_radians_per_s)) *
           Scalar::ratio(1, ticks_per_second);
}

Velocity ground_velocity(const World& world) {
    const Craft& craft = world.craft();
    return scaled(direction_of(craft.heading, craft.flight.climb), craft.flight.airspeed) +
           steady_wind(world.weather.air) + craft.flight.gust;
}

void apply_forces(World& world, const Airflow& air) {
    Craft& craft = world.state->craft;
    Flight& flight = craft.flight;
    const Angle attack = Angle::degrees(flight.attack_deg);
    const Scalar thrust = full_thrust_m_s2(world) * craft.throttle;
    const Scalar forward =
        thrust * cosine(attack) - air.drag_m_s2(flight.attack_deg) - earth_gravity_m_s2 * sine(flight.climb);
    const Scalar across = air.lift_m_s2(flight.attack_deg) + thrust * sine(attack);

    craft.heading += path_turn(across * sine(flight.bank), flight.airspeed * cosine(flight.climb));
    flight.climb +=
        path_turn(across * cosine(flight.bank) - earth_gravity_m_s2 * cosine(flight.climb), flight.airspeed);
    flight.climb = std::clamp(flight.climb, -steepest_climb, steepest_climb);
    flight.airspeed = std::clamp(flight.airspeed + forward / ticks_per_second, least_airspeed, most_airspeed);
    craft.velocity = ground_velocity(world);
}

/// Sets the speed, the throttle and the angle of attack for steady level flight.
void trim_aircraft(World& world, const pack::StartConditions& /*start*/) {
    const pack::Aircraft& aircraft = world.rules().aircraft;
    Craft& craft = world.state->craft;
    const Airflow air(aircraft, world.weather.air, aircraft.cruise_speed, craft.at.z);
    craft.flight.airspeed = aircraft.cruise_speed;
    craft.velocity = ground_velocity(world);
    // Lift and thrust each depend a little on the other, and a few rounds settle them.
    for (int round = 0; round < 3; ++round) {
        const Scalar lift = lift_to_hold_climb_m_s2(craft.flight, full_thrust_m_s2(world) * craft.throttle);
        craft.flight.attack_deg = std::min(air.attack_deg_for(lift), aircraft.stall_angle_deg);
        craft.throttle =
            std::min(air.drag_m_s2(craft.flight.attack_deg) / full_thrust_m_s2(world), Scalar::whole(1));
    }
}

/// The aircraft is a point mass. With the stick at rest it levels its wings and holds its climb angle.
Sweep fly_aircraft(World& world, pack::Input input) {
    Craft& craft = world.state->craft;
    blow_gusts(world);
    const Airflow air(world.rules().aircraft, world.weather.air, craft.flight.airspeed, craft.at.z);
    move_controls(world, air, input);
    apply_forces(world, air);

    const Sweep sweep(craft.at, step_of(craft.velocity));
    if (const std::optional<Contact> contact = first_obstacle(world, sweep, world.rules().ship.radius)) {
        craft.at = contact->point;
        world.finish(contact->with == the_sea ? Outcome::Ditched : Outcome::Crashed);
    } else {
        craft.at += sweep.step();
    }
    return {sweep.from(), craft.at - sweep.from()};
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
