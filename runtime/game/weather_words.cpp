#include "runtime/game/weather_words.h"

#include "runtime/game/letters.h"
#include "runtime/sim/wind.h"

#include <algorithm>

namespace orrery::game {
namespace {

Line wind_words(const pack::Air& air, const pack::Words& words) {
    static constexpr std::array points{Text("N", "compass"),  Text("NE", "compass"), Text("E", "compass"),
                                       Text("SE", "compass"), Text("S", "compass"),  Text("SW", "compass"),
                                       Text("W", "compass"),  Text("NW", "compass")};
    const std::int32_t steady_kt = (air.wind / sim::one_knot).rounded();
    const std::int32_t peak_kt = ((air.wind + air.gust) / sim::one_knot).rounded();
    if (steady_kt == 0) {
        return phrase(words, peak_kt == 0 ? Text("Calm") : Text("Variable wind, {speed} kt"), peak_kt);
    }
    const Angle half_a_point = Angle::degrees(Scalar::ratio(45, 2));
    // The top three bits of a turn are its eighth.
    const std::uint32_t point = static_cast<std::uint32_t>((air.wind_from + half_a_point).raw) >> 29;
    return phrase(
        words, peak_kt > steady_kt ? Text("Wind {from} {speed} kt, gusts {peak}") : Text("Wind {from} {speed} kt"),
        points[point].in(words), steady_kt, peak_kt);
}

/// A replay brings its own weather, so a value may be one that has no word.
template <typename Enum, typename Item, std::size_t Count>
Item word_for(Enum value, const std::array<Item, Count>& items) {
    const auto index = static_cast<std::size_t>(value);
    return index < Count ? items[index] : Item();
}

/// `other_case` knows only letters of one or two bytes, whose capitals have the same length.
Line with_a_capital(std::string_view text) {
    std::string_view rest = text;
    const Letter first = text.empty() ? Letter{} : next_letter(rest);
    const char32_t capital = other_case(first.code);
    if (capital >= first.code || first.accent != 0) {
        return Line().add(text);
    }
    const std::array bytes{static_cast<char>(capital < 0x80 ? capital : 0xC0 | capital >> 6),
                           static_cast<char>(0x80 | (capital & 0x3F))};
    return Line().add(std::string_view(bytes.data(), capital < 0x80 ? 1 : 2)).add(rest);
}

Line sky_words(const pack::Sky& sky, const pack::Words& words) {
    using ByIntensity = std::array<Text, 3>;
    static constexpr std::array falling{ByIntensity{}, ByIntensity{"light drizzle", "drizzle", "heavy drizzle"},
                                        ByIntensity{"light rain", "rain", "heavy rain"},
                                        ByIntensity{"light snow", "snow", "heavy snow"},
                                        ByIntensity{"light hail", "hail", "heavy hail"}};
    static constexpr std::array<Text, 4> murks{"", "mist", "fog", "haze"};
    static constexpr std::array<Text, 5> covers{"clear sky", "a few clouds", "scattered cloud", "broken cloud",
                                                "overcast"};
    const std::uint32_t eighths = std::ranges::max(sky.clouds, {}, &pack::Clouds::eighths).eighths;
    Line line;
    for (const Text& item : {sky.has_thunder != 0 ? Text("thunder") : Text(),
                             word_for(sky.intensity, word_for(sky.precipitation, falling)),
                             word_for(sky.murk, murks), word_for(eighths / 2, covers)}) {
        if (!item.empty() && !line.view().empty()) {
            line.add(", ");
        }
        line.add(item.in(words));
    }
    return with_a_capital(line);
}

Line air_words(const pack::Sky& sky, const pack::Words& words) {
    const std::int32_t metres = sky.visibility_m;
    if (metres >= 10'000) {
        return phrase(words, "Good visibility, {temperature} C", sky.temperature_c);
    }
    if (metres >= 1'000) {
        return phrase(words, "Visibility {distance} km, {temperature} C", Line().add_tenths(metres / 100),
                      sky.temperature_c);
    }
    return phrase(words, "Visibility {metres} m, {temperature} C", metres, sky.temperature_c);
}

} // namespace

std::array<Line, 3> weather_words(const pack::Weather& weather, const pack::Words& words) {
    return {wind_words(weather.air, words), sky_words(weather.sky, words), air_words(weather.sky, words)};
}

} // namespace orrery::game
