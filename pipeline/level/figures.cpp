#include "pipeline/level/figures.h"

#include "formats/io/real.h"
#include "runtime/sim/state.h"

namespace orrery {
namespace {

pack::Weapon pack_weapon(const Record& weapon, double units_per_px) {
    return {.range = to_fixed<Length>(weapon.number("range") * units_per_px),
            .speed = to_fixed<Speed>(weapon.number("speed") * units_per_px),
            .damage = to_fixed<Scalar>(weapon.number("damage")),
            .reload_ticks = to_ticks(weapon.number("reload")),
            .life_ticks = static_cast<std::int32_t>(
                std::ceil(weapon.number("range") / weapon.number("speed") * sim::ticks_per_second))};
}

Angle turn_per_tick(const Record& record) {
    return to_angle(record.number("turn_rate") / sim::ticks_per_second);
}

} // namespace

pack::Ship pack_ship(const Record& ship, double units_per_px) {
    return {.radius = to_fixed<Length>(ship.number("radius")),
            .thrust = to_fixed<Acceleration>(ship.number("thrust")),
            .turn_per_tick = turn_per_tick(ship),
            .fuel_s = to_fixed<Scalar>(ship.number("fuel")),
            .shields = to_fixed<Scalar>(ship.number("shields")),
            .landing_speed = to_fixed<Speed>(ship.number("landing_speed")),
            .weapon = pack_weapon(ship.record("weapon"), units_per_px)};
}

pack::Aircraft pack_aircraft(const Record& aircraft) {
    const double mass_kg = aircraft.number("mass");
    return {.wing_m2_per_kg =
                to_fixed<decltype(pack::Aircraft::wing_m2_per_kg)>(aircraft.number("wing_area") / mass_kg),
            .thrust_m_s2 = to_fixed<Scalar>(aircraft.number("thrust") / mass_kg),
            .max_lift = to_fixed<Scalar>(aircraft.number("max_lift")),
            .stall_angle_deg = to_fixed<Scalar>(aircraft.number("stall_angle")),
            .drag = to_fixed<Scalar>(aircraft.number("drag")),
            .induced_drag = to_fixed<Scalar>(aircraft.number("induced_drag")),
            .roll_deg_per_tick = to_fixed<Scalar>(aircraft.number("roll_rate") / sim::ticks_per_second),
            .cruise_speed = to_fixed<Speed>(aircraft.number("cruise_speed"))};
}

pack::EnemyKind pack_enemy_kind(const Record& kind, double units_per_px) {
    return {.radius = to_fixed<Length>(kind.number("radius") * units_per_px),
            .hull = to_fixed<Scalar>(kind.number("hull")),
            .turn_per_tick = turn_per_tick(kind),
            .weapon = pack_weapon(kind.record("weapon"), units_per_px)};
}

std::int32_t to_ticks(double seconds) {
    return static_cast<std::int32_t>(std::lround(seconds * sim::ticks_per_second));
}

std::uint32_t shots_in_flight(const pack::Weapon& weapon) {
    return static_cast<std::uint32_t>(weapon.life_ticks / weapon.reload_ticks + 1);
}

} // namespace orrery
