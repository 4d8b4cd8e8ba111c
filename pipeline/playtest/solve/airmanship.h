#pragma once

#include "pipeline/playtest/solve/steering.h"
#include "runtime/sim/aerodynamics.h"
#include "runtime/sim/ground.h"
#include "runtime/sim/surface_physics.h"
#include "runtime/things/scatter.h"

/// What a pilot knows of the aircraft and of the ground, in metres and seconds.
namespace orrery::solve {

inline constexpr double gravity_m_s2 = 9.80665;

inline double airspeed_of(const sim::World& world) {
    return to_double(world.craft().flight.airspeed);
}

inline double stall_speed_of(const sim::World& world) {
    return to_double(sim::stall_speed(world.rules().aircraft, world.weather.air, world.craft().at.z));
}

/// The steepest bank at which the wing can hold a level turn, with something to spare.
inline double usable_bank_deg(const sim::World& world, double speed_m_s, double stall_m_s) {
    const double load = 0.85 * (speed_m_s / stall_m_s) * (speed_m_s / stall_m_s);
    return std::clamp(elevation_deg(std::sqrt(std::max(load * load - 1, 0.0)), 1), 15.0,
                      to_double(sim::steepest_bank(world).in_degrees()));
}

inline double turn_radius_m(const sim::World& world, double speed_m_s) {
    constexpr double after_rolling = 0.78; // The share of a full bank's turn that is left.
    const double bank_deg = usable_bank_deg(world, speed_m_s, stall_speed_of(world));
    return speed_m_s * speed_m_s * sine_of_degrees(90 - bank_deg) /
           (after_rolling * gravity_m_s2 * sine_of_degrees(bank_deg));
}

/// The metres flown for each one lost, with no thrust, at the cruise speed.
inline double glide_ratio_of(const sim::World& world) {
    const pack::Aircraft& aircraft = world.rules().aircraft;
    const sim::Airflow air(aircraft, world.weather.air, aircraft.cruise_speed, world.craft().at.z);
    return gravity_m_s2 / std::max(to_double(air.drag_m_s2(air.attack_deg_for(sim::earth_gravity_m_s2))), 0.01);
}

/// The top of the ground or the sea, with all that grows there.
inline double obstacle_top_m(const pack::LevelView& level, glm::dvec3 place) {
    const Point at = to_point(place);
    return to_double(sim::surface_altitude(level, at.x, at.y) + things::scatter::tallest_near(level, at.x, at.y));
}

inline glm::dvec3 flat(glm::dvec3 vector) {
    return {vector.x, vector.y, 0};
}

/// A quarter turn clockwise.
inline glm::dvec3 right_of(glm::dvec3 way) {
    return {-way.y, way.x, 0};
}

} // namespace orrery::solve
