#include "runtime/sim/currents.h"

#include "runtime/sim/ground.h"

namespace orrery::sim {
namespace {

/// 0 up to `value` = 0, and rising in a line to 1 at `full_m`.
Scalar ramp(Length value, std::int32_t full_m) {
    return Scalar::from(std::clamp(value, {}, Length::whole(full_m))) / full_m;
}

/// The wind follows the ground, so it rises at its speed times the slope that it meets. Higher up it follows the
/// slope over a longer stretch, and less closely. Behind higher ground it breaks into eddies, and sinks.
AirCurrent current_over_slopes(const pack::LevelView& level, const pack::Air& air, Point at, Length ground) {
    constexpr std::int32_t reach_m = 900; // Above the ground.
    constexpr Length least_stretch = Length::whole(80);
    constexpr Scalar steepest_followed = Scalar::ratio(7, 10);
    constexpr Length shelter_distance = Length::whole(450);
    constexpr std::int32_t full_shelter_m = 120;
    constexpr Length wake_above_crest = Length::whole(150);

    const Length clearance = at.z - ground;
    if (air.wind.raw <= 0 || clearance >= Length::whole(reach_m)) {
        return {};
    }
    const auto ground_upwind = [&, upwind = direction_of(air.wind_from)](Length distance) {
        return surface_altitude(level, at.x + distance * upwind.x, at.y + distance * upwind.y);
    };
    const Length stretch = least_stretch + abs(clearance) / 2;
    const Scalar slope = Scalar::from(ground_upwind(-stretch) - ground_upwind(stretch)) / (2 * stretch.floor());
    const Scalar nearness = Scalar::whole(1) - ramp(clearance, reach_m);
    const Speed following =
        air.wind * std::clamp(slope, -steepest_followed, steepest_followed) * nearness * nearness;

    const Length crest = ground_upwind(shelter_distance);
    const Speed wake = air.wind * ramp(crest - ground, full_shelter_m) *
                       ramp(crest + wake_above_crest - at.z, wake_above_crest.floor());
    return {following - wake / 10, wake / 4};
}

/// Where a square's thermal would stand. It keeps clear of the square's sides, so only one square matters to a
/// place.
std::optional<Point> thermal_site(const pack::Currents& currents, std::int32_t column, std::int32_t row) {
    constexpr std::int32_t margin_m = thermal_square_m / 4;
    constexpr std::uint32_t spread_m = thermal_square_m / 2;
    const std::uint32_t luck =
        scramble(static_cast<std::uint32_t>(column) * 7'919 + scramble(static_cast<std::uint32_t>(row) + 1));
    if (currents.thermal.raw <= 0 || (luck >> 29) >= 3 + currents.eighths) {
        return std::nullopt;
    }
    return Point{
        Length::whole(column * thermal_square_m + margin_m + static_cast<std::int32_t>(luck % spread_m)),
        Length::whole(row * thermal_square_m + margin_m + static_cast<std::int32_t>((luck >> 12) % spread_m)),
        {}};
}

/// Strongest at the core, with a ring of gentle sink round it.
Speed thermal_rise(const pack::LevelView& level, const pack::Currents& currents, Point at) {
    constexpr std::int32_t fade_under_cloud_m = 150;
    constexpr Length ring_radius = Length::whole(500);
    const std::int32_t column = at.x.floor() / thermal_square_m;
    const std::int32_t row = at.y.floor() / thermal_square_m;
    const std::optional<Point> site = thermal_site(currents, column, row);
    if (!site || at.z >= currents.cloud_base) {
        return {};
    }
    const Point offset{at.x - site->x, at.y - site->y, {}};
    if (!within(offset, ring_radius) || !thermal_in(level, currents, column, row)) {
        return {};
    }
    const Length distance = length(offset);
    const Scalar out = Scalar::from(distance) / thermal_radius.floor();
    const Scalar share = distance < thermal_radius
                             ? Scalar::whole(1) - out * out
                             : -ramp(std::min(distance - thermal_radius, ring_radius - distance), 300);
    return currents.thermal * share * ramp(currents.cloud_base - at.z, fade_under_cloud_m);
}

} // namespace

pack::Currents currents_under(const pack::Sky& sky, Scalar hour, Length sea_level, Scalar strength) {
    constexpr Length highest_cumulus = Length::whole(3'000);
    constexpr std::uint32_t broken_eighths = 6;
    constexpr Scalar warmest_hour = Scalar::whole(13);
    const pack::Clouds& cumulus = sky.clouds.front();
    // The sun gives its full strength from 10 to 16, and none before 8 or after 18.
    const Scalar sun = std::clamp((Scalar::whole(5) - abs(hour - warmest_hour)) / 2, {}, Scalar::whole(1));
    if (sky.is_reported == 0 || sky.precipitation != pack::Precipitation::None || sun.raw == 0 ||
        cumulus.eighths == 0 || cumulus.base > highest_cumulus ||
        std::ranges::max(sky.clouds, {}, &pack::Clouds::eighths).eighths > broken_eighths) {
        return {strength};
    }
    const Speed core = Speed::whole(2) + Speed::whole(3) * ramp(cumulus.base, 1'800); // Deeper air rises faster.
    return {strength, core * sun, sea_level + cumulus.base, cumulus.eighths};
}

pack::Currents currents_in(const pack::LevelView& level, const pack::StartConditions& start) {
    if (level.terrains.empty() || start.has_plain_air != 0) {
        return {.strength = {}};
    }
    const pack::Currents* const baked = level.file.single(pack::level_section::currents);
    const pack::Currents own = baked != nullptr ? *baked : pack::Currents{};
    return start.has_weather != 0
               ? currents_under(start.weather.sky, level.surface_look.hour, level.rules->sea_level, own.strength)
               : own;
}

std::optional<Point> thermal_in(const pack::LevelView& level, const pack::Currents& currents, std::int32_t column,
                                std::int32_t row) {
    std::optional<Point> foot = thermal_site(currents, column, row);
    if (!foot || std::min(column, row) < 0 || currents.strength.raw <= 0) {
        return std::nullopt;
    }
    foot->z = surface_altitude(level, foot->x, foot->y);
    return foot->z > level.rules->sea_level && foot->z < currents.cloud_base ? foot : std::nullopt;
}

AirCurrent current_at(const pack::LevelView& level, const pack::Air& air, const pack::Currents& currents,
                      Point at) {
    constexpr std::int32_t still_layer_m = 30; // The ground holds back the air next to it.
    if (currents.strength.raw <= 0 || (air.wind.raw <= 0 && currents.thermal.raw <= 0)) {
        return {};
    }
    const Length ground = surface_altitude(level, at.x, at.y);
    const AirCurrent slopes = current_over_slopes(level, air, at, ground);
    const Scalar share = currents.strength * ramp(at.z - ground, still_layer_m);
    return {(slopes.rise + thermal_rise(level, currents, at)) * share, slopes.roughness * share};
}

Velocity eddy_at(std::uint32_t tick, Speed roughness) {
    constexpr std::uint32_t eddy_ticks = 32;
    if (roughness.raw == 0) {
        return {};
    }
    const auto eddy = [roughness](std::uint32_t number) {
        Random random{scramble(number)};
        return Velocity{roughness * random.next_signed(), roughness * random.next_signed(),
                        roughness * random.next_signed()};
    };
    const Velocity from = eddy(tick / eddy_ticks);
    return from + (eddy(tick / eddy_ticks + 1) - from) *
                      Scalar::ratio(static_cast<std::int32_t>(tick % eddy_ticks), eddy_ticks);
}

} // namespace orrery::sim
