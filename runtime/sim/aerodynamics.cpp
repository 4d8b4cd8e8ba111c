#include "runtime/sim/aerodynamics.h"

#include <algorithm>

namespace orrery::sim {

Scalar air_density_kg_m3(const pack::Air& air, Length altitude) {
    const Scalar share =
        std::max(Scalar::whole(1) - Scalar::from(altitude) / 1'000 * air.thinning_per_km, Scalar{});
    const Scalar squared = share * share;
    return air.density_kg_m3 * squared * squared;
}

/// Lift grows with the square of the speed, so the lift at any one speed gives the answer.
Speed stall_speed(const pack::Aircraft& aircraft, const pack::Air& air, Length altitude) {
    constexpr Speed tried = Speed::whole(40);
    const Scalar squared =
        earth_gravity_m_s2 / Airflow(aircraft, air, tried, altitude).lift_m_s2(aircraft.stall_angle_deg);
    return tried * Scalar{static_cast<std::int32_t>(
                       square_root(static_cast<std::uint64_t>(squared.raw) << Scalar::fraction_bits))};
}

Airflow::Airflow(const pack::Aircraft& aircraft, const pack::Air& air, Speed airspeed, Length altitude)
    : aircraft_(aircraft),
      m_s2_per_coefficient_(airspeed * aircraft.wing_m2_per_kg * (air_density_kg_m3(air, altitude) / 2) *
                            airspeed) {}

/// Lift rises in a straight line up to the stall angle, and then falls as steeply, to half its peak.
Scalar Airflow::lift_coefficient(Scalar attack_deg) const {
    const Scalar share = abs(attack_deg) / aircraft_.stall_angle_deg;
    const Scalar of_peak =
        share <= Scalar::whole(1) ? share : std::max(Scalar::whole(2) - share, Scalar::ratio(1, 2));
    return aircraft_.max_lift * (attack_deg.raw < 0 ? -of_peak : of_peak);
}

Scalar Airflow::lift_m_s2(Scalar attack_deg) const {
    return m_s2_per_coefficient_ * lift_coefficient(attack_deg);
}

/// Induced drag goes on growing past the stall, as if the lift did.
Scalar Airflow::drag_m_s2(Scalar attack_deg) const {
    const Scalar unstalled = aircraft_.max_lift * (attack_deg / aircraft_.stall_angle_deg);
    return m_s2_per_coefficient_ * (aircraft_.drag + aircraft_.induced_drag * unstalled * unstalled);
}

Scalar Airflow::attack_deg_for(Scalar wanted_lift_m_s2) const {
    return aircraft_.stall_angle_deg * (wanted_lift_m_s2 / (m_s2_per_coefficient_ * aircraft_.max_lift));
}

} // namespace orrery::sim
