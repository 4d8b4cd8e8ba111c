#include "runtime/things/air.h"

#include "runtime/sim/currents.h"

namespace orrery::things::air {
namespace {

// Clouds are drawn in a block of squares ahead of the aircraft. These are the squares on each side of its middle.
constexpr std::int32_t squares_around = 3;
constexpr std::int32_t lean_squares_around = 1;

/// A cloud fades with distance, and as the eye comes up into it.
void draw_cumulus(const World& world, const SceneCanvas& canvas, Point base) {
    constexpr std::int32_t furthest_m = 9'000;
    constexpr std::int32_t clear_within_m = 350;
    const std::int32_t seen_m = std::clamp(world.weather.sky.visibility_m, 1, furthest_m);
    const Point offset = base - canvas.camera_at();
    const std::int32_t distance_m = std::max({abs(offset.x), abs(offset.y), abs(offset.z)}).floor();
    const std::int32_t alpha = std::min({240, 480 * (seen_m - distance_m) / seen_m, distance_m - clear_within_m});
    const Length size =
        sim::thermal_radius * (Scalar::whole(3) + Random{static_cast<std::uint32_t>(base.x.raw)}.next_signed() / 2);
    if (alpha > 0) {
        canvas.add({.sprite = builtin::cloud.key,
                    .centre = base + Point{.z = size / 6},
                    .size = size,
                    .colour = Rgba::hex(0xFFFFFF).with_alpha(alpha)});
    }
}

} // namespace

void draw_behind(const World& world, const SceneCanvas& canvas) {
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
Cost cost(const LevelView& level) {
    constexpr std::size_t lean_clouds = (2 * lean_squares_around + 1) * (2 * lean_squares_around + 1);
    constexpr std::size_t cloud_cycles = 4'000;
    constexpr std::size_t current_cycles = 9'000;
    if (level.terrains.empty()) {
        return {};
    }
    const pack::Currents currents = sim::currents_in(level, {});
    const bool has_thermals = currents.thermal.raw > 0;
    const bool moves = currents.strength.raw > 0 && (has_thermals || level.rules->air.wind.raw > 0);
    return {.shapes = lean_clouds,
            .cycles = {Cycles{{"the air's currents", "set 'air_currents' to 0"},
                              has_thermals ? lean_clouds * cloud_cycles : 0,
                              moves ? current_cycles : 0}}};
}

} // namespace orrery::things::air
