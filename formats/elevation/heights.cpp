#include "formats/elevation/heights.h"

#include "formats/elevation/placing.h"
#include "formats/io/limits.h"
#include "formats/io/text.h"

#include <fmt/ranges.h>

#include <cmath>
#include <map>

namespace orrery::elevation {
namespace {

/// The largest float often stands for no data, unannounced or misspelt.
constexpr float beyond_any_ground = 1e30F;

/// The values that surveys and their tools commonly use for "no height". Sorted.
constexpr std::array<float, 15> usual_void_marks{-2'147'483'648.0F,
                                                 -9'999'999,
                                                 -999'999,
                                                 -99'999,
                                                 -32'768,
                                                 -32'767,
                                                 -9'999.9F,
                                                 -9'999,
                                                 -999,
                                                 9'999,
                                                 32'767,
                                                 65'535,
                                                 99'999,
                                                 999'999,
                                                 4'294'967'296.0F};

/// The usual marks that occur in the grid, far from all its other samples. Real ground at -9,999 m has slopes that
/// lead down to it.
std::vector<float> undeclared_void_marks(const Grid<float>& samples) {
    constexpr float least_gap = 500;
    std::vector<float> marks;
    float lowest = INFINITY;
    float highest = -INFINITY;
    for (const float sample : samples.cells) {
        if (std::isnan(sample) || (sample >= lowest && sample <= highest)) {
            continue;
        }
        if (!std::ranges::binary_search(usual_void_marks, sample)) {
            lowest = std::min(lowest, sample);
            highest = std::max(highest, sample);
        } else if (std::ranges::count(marks, sample) == 0) {
            marks.push_back(sample);
        }
    }
    std::erase_if(marks, [&](float mark) { return mark > lowest - least_gap && mark < highest + least_gap; });
    return marks;
}

std::optional<double> metres_per_named_unit(const std::string& name) {
    static const std::map<std::string_view, double> units{{"m", 1},
                                                          {"metre", 1},
                                                          {"meter", 1},
                                                          {"ft", foot_m},
                                                          {"foot", foot_m},
                                                          {"feet", foot_m},
                                                          {"ftus", us_survey_foot_m},
                                                          {"usft", us_survey_foot_m},
                                                          {"km", 1'000},
                                                          {"kilometre", 1'000},
                                                          {"kilometer", 1'000},
                                                          {"dm", 0.1},
                                                          {"decimetre", 0.1},
                                                          {"decimeter", 0.1},
                                                          {"cm", 0.01},
                                                          {"centimetre", 0.01},
                                                          {"centimeter", 0.01},
                                                          {"mm", 0.001},
                                                          {"millimetre", 0.001},
                                                          {"millimeter", 0.001},
                                                          {"fathom", 6 * foot_m}};
    std::string spaced = lower_case(name);
    std::ranges::replace_if(spaced, [](char letter) { return letter < 'a' || letter > 'z'; }, ' ');
    const std::vector<std::string> words = words_of(spaced);
    const bool is_of_us_survey = std::ranges::count(words, "us") + std::ranges::count(words, "survey") > 0;
    for (std::string word : words) {
        if (word.ends_with('s') && !units.contains(word)) {
            word.pop_back();
        }
        if (const auto unit = units.find(word); unit != units.end()) {
            return unit->second == foot_m && is_of_us_survey ? us_survey_foot_m : unit->second;
        }
    }
    return std::nullopt;
}

bool is_within_limits(Interval heights_m) {
    return std::min(heights_m.low, heights_m.high) >= limits::lowest_m &&
           std::max(heights_m.low, heights_m.high) <= limits::highest_m;
}

/// The metres in the file's height unit. `heights` are in that unit.
double stated_height_unit_m(const Description& description, Interval heights, const Reporter& report) {
    const std::optional<double> of_system = description.system && description.system->height_unit_m
                                                ? description.system->height_unit_m
                                                : description.height_unit_m;
    const std::string name = description.height_unit.value_or("");
    const std::optional<double> named = metres_per_named_unit(name);
    if (!named && !of_system && !name.empty()) {
        report.warning("the file's heights are in '{}', which is taken to mean metres; {}", name,
                       setting_advice("height_units"));
    }
    const double unit_m = named.value_or(of_system.value_or(1));
    // A conversion can keep a unit such as km, and drop the scale that went with it.
    const bool is_impossible =
        unit_m > 1 && is_within_limits(heights) && !is_within_limits({heights.low * unit_m, heights.high * unit_m});
    return is_impossible ? 1 : unit_m;
}

/// The values of black and white, if the floats look like a terrain generator's image. A generator's filters
/// may overshoot.
std::optional<Interval> span_of_float_image(Interval range) {
    constexpr double overshoot = 0.05;
    if (range.low < -1 - overshoot || range.high > 1 + overshoot) {
        return std::nullopt;
    }
    return Interval{range.low < -overshoot ? -1.0 : 0.0, 1};
}

} // namespace

void mark_voids(Raster& raster, std::optional<double> no_data, const Reporter& report) {
    const auto declared = static_cast<float>(no_data.value_or(raster.description.no_data.value_or(NAN)));
    for (float& sample : raster.samples.cells) {
        sample = sample == declared || std::abs(sample) > beyond_any_ground ? NAN : sample;
    }
    if (no_data || raster.white) {
        return;
    }
    const std::vector<float> marks = undeclared_void_marks(raster.samples);
    std::size_t voids = 0;
    for (const float mark : marks) {
        voids += static_cast<std::size_t>(std::ranges::count(raster.samples.cells, mark));
        std::ranges::replace(raster.samples.cells, mark, NAN);
    }
    if (voids > 0) {
        report.warning(
            "{} of {} {} taken to have no data, and filled, though the file does not say so; to settle it, {}",
            counted(voids, "cell"), fmt::join(marks, " or "), voids == 1 ? "is" : "are", setting_advice("no_data"));
    }
}

std::optional<Heightmap> with_heights(Raster& raster, HeightmapSettings::Units units, bool is_tiff,
                                      const Reporter& report) {
    const Description& description = raster.description;
    const double scale = description.scale.value_or(1);
    const double offset = description.offset.value_or(0);
    const bool has_units = units != HeightmapSettings::Units::Automatic;
    const bool is_measured = has_units || scale != 1 || offset != 0;
    Heightmap heightmap{.samples = std::move(raster.samples)};
    const Interval stored = range_of(heightmap.samples);
    if (raster.white && !is_measured) {
        heightmap.span = {0, *raster.white};
        return heightmap;
    }
    const bool may_be_image =
        raster.has_floats && !is_measured && !description.placement && !description.height_unit;
    if (const std::optional<Interval> span = may_be_image ? span_of_float_image(stored) : std::nullopt) {
        const auto altitude_m = [&](double sample) {
            return (sample - span->low) / (span->high - span->low) * default_image_heights_m.high;
        };
        heightmap.span = is_tiff ? stored : *span;
        heightmap.span_m = {altitude_m(heightmap.span.low), altitude_m(heightmap.span.high)};
        return heightmap;
    }

    const Interval heights{stored.low * scale + offset, stored.high * scale + offset};
    const auto unit_m =
        static_cast<float>(has_units ? metres_per(units) : stated_height_unit_m(description, heights, report));
    const auto to_metres = [&](float sample) { return static_cast<float>((sample * scale + offset) * unit_m); };
    std::ranges::transform(heightmap.samples.cells, heightmap.samples.cells.begin(), to_metres);
    heightmap.span = range_of(heightmap.samples);
    if (!std::isfinite(to_metres(static_cast<float>(stored.low)) + to_metres(static_cast<float>(stored.high)))) {
        report.error("the file's scale, offset and unit give heights that are no numbers; export it again");
        return std::nullopt;
    }
    if (const Interval tones_m{to_metres(0), to_metres(raster.white.value_or(0))};
        tones_m.low < tones_m.high && is_within_limits(tones_m)) {
        heightmap.span = tones_m;
    }
    heightmap.span_m = heightmap.span;
    heightmap.is_in_metres = true;
    return heightmap;
}

} // namespace orrery::elevation
