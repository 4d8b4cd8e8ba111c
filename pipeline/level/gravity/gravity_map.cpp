#include "pipeline/level/gravity/gravity_map.h"

#include "pipeline/assets/art/font.h"

#include <tbb/parallel_for.h>

#include <algorithm>

namespace orrery {
namespace {

constexpr int map_side_px = 720;
constexpr int map_margin_px = 20;
constexpr int map_title_px = 44;
constexpr int map_legend_px = 64;

/// A colour and a label for each power of ten.
struct LogScale {
    static constexpr std::size_t decades = 4;

    std::string_view title;
    double least = 0;
    std::array<std::uint32_t, decades + 1> colours;
    std::array<std::string_view, decades + 1> labels;

    Rgba colour_of(double value) const {
        const double share = std::log10(std::max(value, least) / least) / decades;
        return art::to_rgba(art::ramp(colours, static_cast<float>(share)));
    }
};

constexpr LogScale pull_scale{
    "Pull, px/s^2", 0.01, {0x080C20, 0x1C2466, 0x7A2C8C, 0xE8603C, 0xFFEC9C}, {"0.01", "0.1", "1", "10", "100"}};
constexpr LogScale error_scale{"Error of the table",
                               1e-5,
                               {0x081420, 0x125060, 0x2CA070, 0xF4CC3C, 0xF02C3C},
                               {"0.001%", "0.01%", "0.1%", "1%", "10%"}};

void draw_legend(Image& image, const LogScale& scale, int left, int top) {
    constexpr int bar_height_px = 12;
    constexpr float label_top_px = 22;
    constexpr float label_height_px = 11;
    for (int x = 0; x < map_side_px; ++x) {
        for (int y = 0; y < bar_height_px; ++y) {
            image.at(left + x, top + y) =
                art::to_rgba(art::ramp(scale.colours, static_cast<float>(x) / map_side_px));
        }
    }
    for (std::size_t index = 0; index < scale.labels.size(); ++index) {
        const float share = static_cast<float>(index) / LogScale::decades;
        const float x = share * (map_side_px - art::label_width_px(scale.labels[index], label_height_px));
        art::draw_label(image, scale.labels[index], glm::vec2(left, top) + glm::vec2(x, label_top_px),
                        label_height_px, art::rgb(0xC8D2E6));
    }
}

void draw_map(Image& image, const GravitySurvey& survey, float GravitySurvey::Sample::* value,
              const LogScale& scale, int left, Size size) {
    art::draw_label(image, scale.title, glm::vec2(left, 16), 14, art::rgb(0xFFFFFF));
    const Grid<GravitySurvey::Sample>& samples = survey.samples;
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const GravitySurvey::Sample& sample =
                samples.at(x * samples.width / size.width, y * samples.height / size.height);
            image.at(left + x, map_title_px + y) =
                sample.is_inside_planet ? Rgba::hex(0x8A93A8) : scale.colour_of(sample.*value);
        }
    }
    draw_legend(image, scale, left, map_title_px + size.height + 14);
}

Size fitted(glm::dvec2 shape, double longer_side) {
    const glm::ivec2 size(glm::max(glm::round(shape * longer_side / std::max(shape.x, shape.y)), 1.0));
    return {size.x, size.y};
}

} // namespace

double GravitySurvey::error_percentile(double share) const {
    std::vector<float> errors;
    for (const Sample& sample : samples.cells) {
        if (!sample.is_inside_planet) {
            errors.push_back(sample.error);
        }
    }
    if (errors.empty()) {
        return 0;
    }
    const auto place = errors.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(errors.size() - 1));
    std::ranges::nth_element(errors, place);
    return *place;
}

GravitySurvey survey_gravity(std::span<const Body> bodies, const pack::GravityTable& table,
                             glm::dvec2 level_size_px) {
    constexpr double most_terms = 5e8;
    const double side =
        std::min<double>(map_side_px, std::sqrt(most_terms / static_cast<double>(bodies.size() + 1)));
    GravitySurvey survey{Grid<GravitySurvey::Sample>(fitted(level_size_px, side))};
    Grid<GravitySurvey::Sample>& samples = survey.samples;
    tbb::parallel_for(0, samples.height, [&](int y) {
        for (int x = 0; x < samples.width; ++x) {
            const glm::dvec2 at =
                (glm::dvec2(x, y) + 0.5) / glm::dvec2(samples.width, samples.height) * level_size_px;
            if (const std::optional<glm::dvec2> exact = exact_gravity(bodies, at)) {
                const glm::dvec2 pull = look_up_gravity(table, at);
                samples.at(x, y) = {static_cast<float>(glm::length(pull)),
                                    static_cast<float>(relative_error(pull, *exact))};
            } else {
                samples.at(x, y).is_inside_planet = true;
            }
        }
    });
    return survey;
}

Image draw_gravity_maps(const GravitySurvey& survey) {
    const Size size = fitted({survey.samples.width, survey.samples.height}, map_side_px);
    Image image({2 * map_side_px + 3 * map_margin_px, map_title_px + size.height + map_legend_px},
                Rgba::hex(0x1A1E28));
    draw_map(image, survey, &GravitySurvey::Sample::pull_px_s2, pull_scale, map_margin_px, size);
    draw_map(image, survey, &GravitySurvey::Sample::error, error_scale, map_side_px + 2 * map_margin_px, size);
    return image;
}

Rgba error_colour(double relative_error) {
    return error_scale.colour_of(relative_error);
}

Rgba pull_colour(double pull_px_s2) {
    return pull_scale.colour_of(pull_px_s2);
}

} // namespace orrery
