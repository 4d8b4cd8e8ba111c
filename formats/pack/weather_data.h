#pragma once

#include "formats/base/angle.h"

#include <algorithm>
#include <array>

namespace orrery::pack {

/// The part of the weather that the simulation reads. The default is the still standard atmosphere.
struct Air {
    Angle wind_from;
    Speed wind;
    Speed gust;                                            ///< The most that a gust adds to the wind.
    Scalar density_kg_m3 = Scalar::ratio(1'225, 1'000);    ///< At an altitude of 0.
    Scalar thinning_per_km = Scalar::ratio(1'000, 41'800); ///< Density falls as (1 - this * altitude)^4.
};

struct Clouds {
    Length base;               ///< Above the sea.
    std::uint32_t eighths = 0; ///< How much of the sky is covered.
};

enum class Precipitation : std::uint8_t { None, Drizzle, Rain, Snow, Hail };
enum class Intensity : std::uint8_t { Light, Moderate, Heavy };
enum class Murk : std::uint8_t { None, Mist, Fog, Haze };

inline constexpr std::int32_t clear_visibility_m = 90'000;

/// The part of the weather that is only shown. The default is a fair day.
struct Sky {
    std::int32_t visibility_m = clear_visibility_m;
    std::array<Clouds, 3> clouds{{{Length::whole(2'600), 2}}}; ///< From the lowest up.
    Precipitation precipitation = Precipitation::None;
    Intensity intensity = Intensity::Moderate;
    Murk murk = Murk::None;
    std::uint8_t has_thunder = 0;
    std::int16_t temperature_c = 15;
    std::uint16_t is_reported = 0; ///< 0 for a level that gives no weather.

    constexpr bool is_valid() const {
        return visibility_m >= 0 && visibility_m <= clear_visibility_m && precipitation <= Precipitation::Hail &&
               intensity <= Intensity::Heavy && murk <= Murk::Haze &&
               std::ranges::max(clouds, {}, &Clouds::eighths).eighths <= 8;
    }
};

struct Weather {
    Air air;
    Sky sky;
};

} // namespace orrery::pack
