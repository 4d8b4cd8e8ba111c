#include "pipeline/assets/terrain/scatter_rule.h"

#include "formats/io/real.h"
#include "formats/source/types/scatter.h"

namespace orrery {
namespace {

constexpr int clumps_in_a_repeat = 256;
constexpr double dry_above_sea_m = 1;

Range ordered_range(Pair ends) {
    return {std::min(ends.x, ends.y), std::max(ends.x, ends.y)};
}

/// The sine of the slope, measured over a metre.
double slope_sine_at(const land::Relief& relief, glm::dvec2 place_m, double altitude_m) {
    const auto rise = [&](glm::dvec2 step) {
        return relief.altitude_at(place_m + step).value_or(altitude_m) - altitude_m;
    };
    const double tangent = glm::length(glm::dvec2(rise({1, 0}), rise({0, 1})));
    return tangent / std::sqrt(1 + tangent * tangent);
}

} // namespace

GroundUnder ground_under(glm::dvec2 place_m, const PlantingSite& site) {
    GroundUnder ground;
    for (const land::Relief* relief : site.reliefs) {
        if (const std::optional<double> altitude_m = relief->altitude_at(place_m);
            altitude_m && *altitude_m > ground.altitude_m) {
            ground = {relief, *altitude_m};
        }
    }
    return ground;
}

ScatterRule::ScatterRule(const Record& scatter, const PlantingSite& site, std::uint32_t seed)
    : site_(site),
      middle_m_(scatter.pair(key::at).x, scatter.pair(key::at).y),
      radius_m_(scatter.number(key::radius)),
      clump_m_(scatter.number(key::clumps)),
      altitudes_m_(scatter.is_given(key::heights) ? ordered_range(scatter.pair(key::heights))
                                                  : Range{-INFINITY, INFINITY}),
      noise_{.features = clumps_in_a_repeat, .layers = 3, .fade = 0.5F, .seed = seed} {
    // An elevation file gives the sea as ground at its own level, so `heights` from that level mean dry land too.
    if (!scatter.is_given(key::heights) || altitudes_m_.least >= site.climate.sea_level_m) {
        altitudes_m_.least = std::max(altitudes_m_.least, site.climate.sea_level_m + dry_above_sea_m);
    }
    const Range slopes_deg = ordered_range(scatter.pair(key::slopes));
    slope_sines_ = {slopes_deg.least > 0 ? to_double(sine(to_angle(slopes_deg.least))) : 0,
                    to_double(sine(to_angle(slopes_deg.most))) + 1e-5};
    for (const Value& name : scatter.list(key::surfaces)) {
        for (int surface = 0; surface < 4; ++surface) {
            if (name.as<std::string>() == pack::surface_names.at(static_cast<std::size_t>(surface))) {
                surfaces_[surface] = 1;
            }
        }
    }

    constexpr int side = 32;
    std::vector<float> samples;
    samples.reserve(std::size_t{side} * side);
    for (int index = 0; index < side * side; ++index) {
        samples.push_back(clumpiness_at(glm::dvec2(index % side, index / side) * 2.37 * clump_m_));
    }
    std::ranges::sort(samples);
    const double cover = scatter.number(key::cover) / 100;
    least_clumpiness_ = cover <= 0 || cover >= 1
                            ? static_cast<float>(100 * (0.5 - cover))
                            : samples[static_cast<std::size_t>((1 - cover) * (side * side - 1))];
}

float ScatterRule::clumpiness_at(glm::dvec2 place_m) const {
    return noise_.at(glm::fract(place_m / (1.5 * clump_m_ * clumps_in_a_repeat)));
}

/// A clump thins out at its edge, and the circle's own edge is ragged.
bool ScatterRule::is_in_clump(glm::dvec2 place_m, float luck) const {
    const double inside_m = radius_m_ - glm::distance(place_m, middle_m_);
    if (inside_m <= 0) {
        return false;
    }
    const float clumpiness = clumpiness_at(place_m);
    const auto inside = static_cast<float>(inside_m / std::min(0.3 * radius_m_, clump_m_));
    const float edge = 0.3F * (luck - 0.5F);
    return clumpiness - least_clumpiness_ > edge && inside + 0.7F * clumpiness > 0.4F + edge;
}

bool ScatterRule::suits(glm::dvec2 place_m, const GroundUnder& ground) const {
    if (ground.relief == nullptr || ground.altitude_m < altitudes_m_.least ||
        ground.altitude_m > altitudes_m_.most) {
        return false;
    }
    const land::Relief& relief = *ground.relief;
    const double slope_sine = slope_sine_at(relief, place_m, ground.altitude_m);
    if (slope_sine < slope_sines_.least || slope_sine > slope_sines_.most) {
        return false;
    }
    const glm::ivec2 sample(relief.footprint.share_of(place_m) * relief.cells() + 0.5);
    return glm::dot(land::cover_at(relief, sample.x, sample.y, site_.climate), surfaces_) > 0.5F;
}

bool ScatterRule::takes(const things::scatter::Plant& plant) const {
    const glm::dvec2 place_m(to_double(plant.x), to_double(plant.y));
    const std::uint32_t bits =
        scramble(static_cast<std::uint32_t>(plant.x.raw) * 31 + static_cast<std::uint32_t>(plant.y.raw));
    return is_in_clump(place_m, static_cast<float>(bits & 255) / 255) &&
           suits(place_m, ground_under(place_m, site_));
}

bool ScatterRule::has_footing(const things::scatter::Plant& plant) const {
    return ground_under({to_double(plant.x), to_double(plant.y)}, site_).altitude_m >=
           std::min(altitudes_m_.least, site_.climate.sea_level_m + dry_above_sea_m);
}

} // namespace orrery
