#include "formats/weather/weather.h"

#include "formats/io/real.h"

#include <algorithm>
#include <map>

namespace orrery {
namespace {

constexpr double m_s_per_knot = 1'852.0 / 3'600;
constexpr double metres_per_foot = 0.3048;

pack::Air air_of(const Metar& metar) {
    constexpr double dry_air_j_per_kg_k = 287.053;
    constexpr double standard_kelvin = 288.15;
    const double kelvin = metar.temperature_c.value_or(15) + 273.15;
    const double pascals = 100 * std::clamp(metar.pressure_hpa.value_or(1'013.25), 500.0, 1'500.0);
    // A variable wind is all gusts.
    const int steady_kt = metar.wind_from_deg ? metar.wind_kt.value_or(0) : 0;
    const int peak_kt = std::max(metar.wind_kt.value_or(0), metar.gust_kt.value_or(0));
    return {.wind_from = to_angle(metar.wind_from_deg.value_or(0)),
            .wind = to_fixed<Speed>(steady_kt * m_s_per_knot),
            .gust = to_fixed<Speed>((peak_kt - steady_kt) * m_s_per_knot),
            .density_kg_m3 = to_fixed<Scalar>(pascals / (dry_air_j_per_kg_k * kelvin)),
            .thinning_per_km = to_fixed<Scalar>(to_double(pack::Air{}.thinning_per_km) * standard_kelvin / kelvin)};
}

/// If a report has more layers than the game draws, the thinnest are dropped.
decltype(pack::Sky::clouds) clouds_of(const Metar& metar) {
    constexpr int unknown_base_ft = 2'000;
    constexpr int least_base_ft = 100;
    static const std::map<std::string, std::uint32_t> eighths{
        {"FEW", 2}, {"SCT", 4}, {"BKN", 6}, {"OVC", 8}, {"VV", 8}};
    std::vector<pack::Clouds> layers;
    for (const CloudLayer& layer : metar.clouds) {
        const int base_ft = std::max(layer.base_ft.value_or(unknown_base_ft), least_base_ft);
        layers.push_back({to_fixed<Length>(base_ft * metres_per_foot), eighths.at(layer.cover)});
    }
    decltype(pack::Sky::clouds) kept{};
    std::ranges::stable_sort(layers, std::greater{}, &pack::Clouds::eighths);
    layers.resize(std::min(layers.size(), kept.size()));
    std::ranges::stable_sort(layers, {}, &pack::Clouds::base);
    std::ranges::copy(layers, kept.begin());
    return kept;
}

/// The first kind of precipitation in a report is the main one.
void add_phenomenon(std::string_view group, pack::Sky& sky) {
    using enum pack::Precipitation;
    static const std::map<std::string_view, pack::Precipitation> falling{
        {"DZ", Drizzle}, {"RA", Rain}, {"UP", Rain}, {"SN", Snow}, {"SG", Snow},
        {"IC", Snow},    {"PL", Hail}, {"GR", Hail}, {"GS", Hail}};
    static const std::map<std::string_view, pack::Murk> murky{
        {"BR", pack::Murk::Mist}, {"FG", pack::Murk::Fog},  {"HZ", pack::Murk::Haze},
        {"FU", pack::Murk::Haze}, {"DU", pack::Murk::Haze}, {"SA", pack::Murk::Haze},
        {"VA", pack::Murk::Haze}, {"DS", pack::Murk::Haze}, {"SS", pack::Murk::Haze}};
    for (std::size_t offset = group.size() % 2; offset < group.size(); offset += 2) {
        const std::string_view code = group.substr(offset, 2);
        // What blows (BL) was lifted by the wind, and does not fall. What drifts (DR) is also below eye level.
        const std::string_view before = group.substr(0, offset);
        if (before.ends_with("DR") || (before.ends_with("BL") && falling.contains(code))) {
            continue;
        }
        if (falling.contains(code) && sky.precipitation == None) {
            sky.precipitation = falling.at(code);
            if (group.size() % 2 == 1) {
                sky.intensity = group.front() == '+' ? pack::Intensity::Heavy : pack::Intensity::Light;
            }
        } else if (murky.contains(code)) {
            sky.murk = murky.at(code);
        } else if (code == "TS") {
            sky.has_thunder = 1;
        }
    }
}

} // namespace

pack::Weather weather_of(const Metar& metar) {
    pack::Sky sky{.clouds = clouds_of(metar),
                  .temperature_c = static_cast<std::int16_t>(std::lround(metar.temperature_c.value_or(15))),
                  .is_reported = 1};
    for (const std::string& group : metar.phenomena) {
        if (!group.starts_with("VC")) { // VC means in the vicinity, and not here.
            add_phenomenon(group, sky);
        }
    }
    // Reports stop counting at 10 km or 10 miles, and a dry day is usually far clearer.
    constexpr int highest_reported_m = 10'000;
    constexpr int clear_in_rain_m = 20'000;
    if (metar.visibility_m.value_or(highest_reported_m) < highest_reported_m) {
        sky.visibility_m = *metar.visibility_m;
    } else if (sky.precipitation != pack::Precipitation::None) {
        sky.visibility_m = clear_in_rain_m;
    }
    return {air_of(metar), sky};
}

std::optional<pack::Weather> read_weather(std::string_view report_text, const Reporter& report) {
    if (report_text.empty()) {
        return pack::Weather{};
    }
    const std::optional<Metar> metar = decode_metar(report_text, report);
    return metar ? std::optional(weather_of(*metar)) : std::nullopt;
}

} // namespace orrery
