#pragma once

#include "runtime/sim/currents.h"
#include "runtime/things/thing.h"

/// The air's currents, and the cumulus that marks each thermal. sim/currents.h says how the air moves.
namespace orrery::things::air {

inline constexpr std::array sections{pack::hashed(pack::level_section::currents)};

// Clouds are drawn in a block of squares ahead of the aircraft. These are the squares on each side of its middle.
inline constexpr std::int32_t squares_around = 3;
inline constexpr std::int32_t lean_squares_around = 1;

inline constexpr std::uint32_t puffs = 14;
inline constexpr std::uint32_t lean_puffs = 2;

/// A flat grey base, with whiter puffs heaped on it.
inline void draw_cumulus(const World& world, const SceneCanvas& canvas, Point base) {
    constexpr std::int32_t furthest_m = 9'000;
    const std::int32_t seen_m = std::min(world.weather.sky.visibility_m, furthest_m);
    const Point offset = base - canvas.camera_at();
    const std::int32_t distance_m = std::max(abs(offset.x), abs(offset.y)).floor();
    const std::int32_t alpha = std::min(255, 512 * (seen_m - distance_m) / std::max(seen_m, 1));
    const std::uint32_t count = canvas.is_lean() ? lean_puffs : puffs;
    Random random{static_cast<std::uint32_t>(base.x.raw ^ base.y.raw)};
    for (std::uint32_t puff = 0; puff < count && alpha > 0; ++puff) {
        const Scalar up = Scalar::ratio(static_cast<std::int32_t>(puff), static_cast<std::int32_t>(count));
        const Length spread = sim::thermal_radius * (Scalar::whole(1) - up) * Scalar::ratio(3, 4);
        const auto shade = static_cast<std::uint8_t>(196 + (up * 59).floor());
        canvas.add({.sprite = builtin::glow.key,
                    .centre = base + Point{spread * random.next_signed(), spread * random.next_signed(),
                                           Length::whole(60) + Length::whole(220) * up * up},
                    .size = sim::thermal_radius * (canvas.is_lean() ? 4 : 3),
                    .colour = Rgba{shade, shade, std::max<std::uint8_t>(shade, 214), 255}.with_alpha(alpha)});
    }
}

inline void draw_behind(const World& world, const SceneCanvas& canvas) {
    if (world.currents.thermal.raw <= 0) {
        return;
    }
    const std::int32_t around = canvas.is_lean() ? lean_squares_around : squares_around;
    const Point middle =
        canvas.camera_at() + scaled(direction_of(world.craft().heading), Length::whole(sim::thermal_square_m));
    const std::int32_t first_column = middle.x.floor() / sim::thermal_square_m - around;
    const std::int32_t first_row = middle.y.floor() / sim::thermal_square_m - around;
    for (std::int32_t row = first_row; row <= first_row + 2 * around; ++row) {
        for (std::int32_t column = first_column; column <= first_column + 2 * around; ++column) {
            if (const std::optional<Point> foot = sim::thermal_in(world.level, world.currents, column, row)) {
                draw_cumulus(world, canvas, {foot->x, foot->y, world.currents.cloud_base});
            }
        }
    }
}

/// A run may be given any weather, so every level with land has room for the clouds.
inline Cost cost(const LevelView& level) {
    constexpr std::size_t lean_clouds = (2 * lean_squares_around + 1) * (2 * lean_squares_around + 1);
    constexpr std::size_t cloud_cycles = 4'000;
    constexpr std::size_t current_cycles = 9'000;
    if (level.terrains.empty()) {
        return {};
    }
    const pack::Currents currents = sim::currents_in(level, {});
    const bool has_thermals = currents.thermal.raw > 0;
    const bool moves = currents.strength.raw > 0 && (has_thermals || level.rules->air.wind.raw > 0);
    return {.shapes = lean_clouds * lean_puffs,
            .cycles = {Cycles{{"the air's currents", "set 'air_currents' to 0"},
                              has_thermals ? lean_clouds * cloud_cycles : 0,
                              moves ? current_cycles : 0}}};
}

inline constexpr Thing thing{
    .sections = sections,
    .is_always_in = [](const LevelView& level) { return !level.terrains.empty(); },
    .draw_behind = draw_behind,
    .cost = cost,
};

} // namespace orrery::things::air
