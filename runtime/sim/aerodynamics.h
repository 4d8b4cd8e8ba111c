#pragma once

#include "formats/pack/level_data.h"

namespace orrery::sim {

inline constexpr Scalar earth_gravity_m_s2 = Scalar::ratio(980'665, 100'000);
inline constexpr Scalar air_brake_drag = Scalar::ratio(1, 10); ///< A coefficient.

/// Follows an atmosphere that cools by 6.5 K a kilometre, to within 1% up to 8 km.
Scalar air_density_kg_m3(const pack::Air& air, Length altitude);

/// The least airspeed at which the wing can carry the aircraft's weight.
Speed stall_speed(const pack::Aircraft& aircraft, const pack::Air& air, Length altitude);

/// The lift equation for one aircraft at one speed and altitude. Forces are given as accelerations.
class Airflow {
public:
    Airflow(const pack::Aircraft& aircraft, const pack::Air& air, Speed airspeed, Length altitude);

    /// 0.5 * density * speed^2 * area * Cl, over the mass.
    Scalar lift_m_s2(Scalar attack_deg) const;
    Scalar drag_m_s2(Scalar attack_deg) const;

    /// What the air brake adds to the drag, when it is fully out.
    Scalar brake_m_s2() const { return m_s2_per_coefficient_ * air_brake_drag; }

    /// The angle of attack that would give this lift if the wing never stalled.
    Scalar attack_deg_for(Scalar wanted_lift_m_s2) const;

private:
    Scalar lift_coefficient(Scalar attack_deg) const;

    const pack::Aircraft& aircraft_;
    Scalar m_s2_per_coefficient_;
};

} // namespace orrery::sim
