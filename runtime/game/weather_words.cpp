#include "runtime/game/weather_words.h"

#include "runtime/sim/wind.h"

#include <algorithm>

namespace orrery::game {
namespace {

Line wind_words(const pack::Air& air) {
    constexpr std::array<std::string_view, 8> points{"N", "NE", "E", "SE", "S", "SW", "W", "NW"};
    const std::int32_t steady_kt = (air.wind / sim::one_knot).rounded();
    const std::int32_t peak_kt = ((air.wind + air.gust) / sim::one_knot).rounded();
    if (steady_kt == 0) {
        return peak_kt == 0 ? Line().add("Calm") : Line().add("Variable wind, ").add(peak_kt).add(" kt");
    }
    const Angle half_a_point = Angle::degrees(Scalar::ratio(45, 2));
    // The top three bits of a turn are its eighth.
    const std::uint32_t point = static_cast<std::uint32_t>((air.wind_from + half_a_point).raw) >> 29;
    Line line;
    line.add("Wind ").add(points[point]).add(" ").add(steady_kt).add(" kt");
    return peak_kt > steady_kt ? line.add(", gusts ").add(peak_kt) : line;
}

/// A replay brings its own weather, so a value may be one that has no word.
template <typename Enum, std::size_t Count>
std::string_view word_for(Enum value, const std::array<std::string_view, Count>& words) {
    const auto index = static_cast<std::size_t>(value);
    return index < Count ? words[index] : "";
}

Line sky_words(const pack::Sky& sky) {
    constexpr std::array<std::string_view, 3> intensities{"light ", "", "heavy "};
    constexpr std::array<std::string_view, 5> falling{"", "drizzle, ", "rain, ", "snow, ", "hail, "};
    constexpr std::array<std::string_view, 4> murks{"", "mist, ", "fog, ", "haze, "};
    constexpr std::array<std::string_view, 5> covers{"clear sky", "a few clouds", "scattered cloud", "broken cloud",
                                                     "overcast"};
    Line line;
    line.add(sky.has_thunder != 0 ? "thunder, " : "");
    if (sky.precipitation != pack::Precipitation::None) {
        line.add(word_for(sky.intensity, intensities)).add(word_for(sky.precipitation, falling));
    }
    const std::uint32_t eighths = std::ranges::max(sky.clouds, {}, &pack::Clouds::eighths).eighths;
    const std::string_view words = line.add(word_for(sky.murk, murks)).add(word_for(eighths / 2, covers)).view();
    if (words.empty()) {
        return {};
    }
    const auto capital = static_cast<char>(words.front() - 'a' + 'A');
    return Line().add({&capital, 1}).add({words.begin() + 1, words.end()});
}

Line air_words(const pack::Sky& sky) {
    const std::int32_t metres = sky.visibility_m;
    Line line;
    if (metres >= 10'000) {
        line.add("Good visibility");
    } else if (metres >= 1'000) {
        line.add("Visibility ").add_km(metres);
    } else {
        line.add("Visibility ").add(metres).add(" m");
    }
    return line.add(", ").add(sky.temperature_c).add(" C");
}

} // namespace

std::array<Line, 3> weather_words(const pack::Weather& weather) {
    return {wind_words(weather.air), sky_words(weather.sky), air_words(weather.sky)};
}

} // namespace orrery::game
