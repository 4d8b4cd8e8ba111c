#include "pipeline/level/packed_settings.h"

#include "formats/base/checksum.h"
#include "formats/io/real.h"
#include "formats/source/own_game.h"
#include "runtime/sim/aerodynamics.h"
#include "runtime/sim/state.h"

#include <glm/glm.hpp>

namespace orrery {

pack::Weapon pack_weapon(const Record& weapon, double units_per_px) {
    return {.range = to_fixed<Length>(weapon.number(key::range) * units_per_px),
            .speed = to_fixed<Speed>(weapon.number(key::speed) * units_per_px),
            .damage = to_fixed<Scalar>(weapon.number(key::damage)),
            .reload_ticks = to_ticks(weapon.number(key::reload)),
            .life_ticks = static_cast<std::int32_t>(
                std::ceil(weapon.number(key::range) / weapon.number(key::speed) * sim::ticks_per_second)),
            .shots = weapon.integer(key::shots),
            .spread = to_angle(std::min(weapon.number(key::spread), 179.99))};
}

Angle per_tick(double degrees_per_second) {
    return to_angle(degrees_per_second / sim::ticks_per_second);
}

pack::Ship pack_ship(const Record& ship, double units_per_px) {
    return {.radius = to_fixed<Length>(ship.number(key::radius)),
            .thrust = to_fixed<Acceleration>(ship.number(key::thrust)),
            .turn_per_tick = per_tick(ship.number(key::turn_rate)),
            .fuel_s = to_fixed<Scalar>(ship.number(key::fuel)),
            .shields = to_fixed<Scalar>(ship.number(key::shields)),
            .landing_speed = to_fixed<Speed>(ship.number(key::landing_speed)),
            .weapon = pack_weapon(ship.record(key::weapon), units_per_px)};
}

pack::Aircraft pack_aircraft(const Record& aircraft) {
    const double mass_kg = aircraft.number(key::mass);
    return {.wing_m2_per_kg =
                to_fixed<decltype(pack::Aircraft::wing_m2_per_kg)>(aircraft.number(key::wing_area) / mass_kg),
            .thrust_m_s2 = to_fixed<Scalar>(aircraft.number(key::thrust) / mass_kg),
            .max_lift = to_fixed<Scalar>(aircraft.number(key::max_lift)),
            .stall_angle_deg = to_fixed<Scalar>(aircraft.number(key::stall_angle)),
            .drag = to_fixed<Scalar>(aircraft.number(key::drag)),
            .induced_drag = to_fixed<Scalar>(aircraft.number(key::induced_drag)),
            .roll_deg_per_tick = to_fixed<Scalar>(aircraft.number(key::roll_rate) / sim::ticks_per_second),
            .cruise_speed = to_fixed<Speed>(aircraft.number(key::cruise_speed))};
}

pack::LandingLimits pack_landing_limits(const Record& aircraft) {
    const double angle_deg = aircraft.number(key::landing_angle);
    return {.sink = to_fixed<Speed>(aircraft.number(key::landing_sink)),
            .airspeed = aircraft.is_set(key::landing_speed) ? to_fixed<Speed>(aircraft.number(key::landing_speed))
                                                            : sim::stall_speed(pack_aircraft(aircraft), {}, {}) * 2,
            .off_line = to_angle(angle_deg),
            .bank = to_angle(2 * angle_deg)};
}

std::array<pack::SystemRules, pack::system_count> pack_systems(const Record& project, const Record& loadout) {
    std::array<pack::SystemRules, pack::system_count> systems{};
    for (std::size_t index = 0; index < systems.size(); ++index) {
        const SystemSettings settings = system_in_play(project, static_cast<pack::System>(index));
        pack::SystemRules& system = systems[index];
        system.values[0] = to_fixed<Scalar>(settings.base_value);
        for (const SystemSettings::Grade& grade : settings.grades) {
            system.values[++system.top_grade] = to_fixed<Scalar>(grade.value);
        }
        system.is_set = loadout.is_set(pack::system_names[index]) ? 1 : 0;
        system.set_grade = static_cast<std::uint8_t>(loadout.integer(pack::system_names[index]));
    }
    return systems;
}

pack::Rewards pack_rewards(const Record& rewards) {
    pack::Rewards packed{.ticks_for_beacon = to_ticks(rewards.number(key::beacon_seconds)),
                         .ticks_for_enemy = to_ticks(rewards.number(key::enemy_seconds))};
    std::ranges::transform(pack::bonus_names, packed.bonus_credits.begin(),
                           [&](std::string_view bonus) { return rewards.integer(bonus); });
    return packed;
}

pack::Cue pack_cue(const Record& record, pack::Writer& writer) {
    constexpr double least_s = 2.5;
    constexpr double letters_per_s = 18;
    const std::string& message = record.text(key::message);
    const double seconds = record.is_set(key::duration)
                               ? record.number(key::duration)
                               : least_s + static_cast<double>(message.size()) / letters_per_s;
    return {writer.add_text(message), static_cast<pack::MessageStyle>(index_of_choice(record, key::style)),
            static_cast<std::uint32_t>(to_ticks(seconds)),
            record.text(key::sound).empty() ? 0 : name_hash(record.text(key::sound))};
}

Rgba nebula_colour(double hue_deg) {
    const glm::dvec3 pure =
        glm::clamp(glm::abs(glm::mod(hue_deg / 60 + glm::dvec3(0, 4, 2), 6.0) - 3.0) - 1.0, 0.0, 1.0);
    const double lightness = glm::dot(pure, glm::dvec3(0.3, 0.59, 0.11)); // Yellow would outshine blue.
    const glm::u8vec3 colour((0.22 + 0.78 * pure) * (215 - 85 * lightness));
    return {colour.r, colour.g, colour.b, 255};
}

std::int32_t to_ticks(double seconds) {
    return static_cast<std::int32_t>(std::lround(seconds * sim::ticks_per_second));
}

std::uint32_t shots_in_flight(const pack::Weapon& weapon) {
    return static_cast<std::uint32_t>((weapon.life_ticks / weapon.reload_ticks + 1) * weapon.shots);
}

} // namespace orrery
