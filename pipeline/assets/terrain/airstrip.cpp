#include "pipeline/assets/terrain/airstrip.h"

#include "formats/io/real.h"
#include "formats/source/keys.h"

namespace orrery {
namespace {

constexpr double overrun_m = 150; ///< Level ground beyond each end.
constexpr double verge_m = 20;    ///< And beside each edge.
constexpr double bank_m = 260;    ///< Over this distance, the level ground eases into the land.

glm::dvec2 ahead_of(const Airstrip& strip) {
    const Direction ahead = direction_of(to_angle(strip.heading_deg));
    return {to_double(ahead.x), to_double(ahead.y)};
}

/// From the strip's level ground, which is 0 inside it.
double distance_from(const Airstrip& strip, glm::dvec2 ahead, glm::dvec2 place_m) {
    const glm::dvec2 offset = place_m - strip.at_m;
    const glm::dvec2 in_frame(glm::dot(offset, {-ahead.y, ahead.x}), glm::dot(offset, ahead));
    return glm::length(glm::max(glm::abs(in_frame) - strip.half_size_m - glm::dvec2(verge_m, overrun_m), 0.0));
}

std::vector<glm::dvec2> places_along(const Airstrip& strip) {
    constexpr int steps_each_way = 32;
    std::vector<glm::dvec2> places;
    for (int step = -steps_each_way; step <= steps_each_way; ++step) {
        places.push_back(strip.at_m + ahead_of(strip) * (strip.half_size_m.y * step / steps_each_way));
    }
    return places;
}

double mean_ground_m(const Airstrip& strip, std::span<const land::Relief> reliefs, double sea_level_m) {
    const std::vector<glm::dvec2> places = places_along(strip);
    double sum_m = 0;
    for (const glm::dvec2 place : places) {
        double highest_m = sea_level_m;
        for (const land::Relief& relief : reliefs) {
            highest_m = std::max(highest_m, relief.altitude_at(place).value_or(highest_m));
        }
        sum_m += highest_m;
    }
    return std::max(std::round(sum_m / static_cast<double>(places.size())), sea_level_m + least_runway_height_m);
}

/// Every corner of a cell that the strip touches is levelled, so no triangle rises through it.
double cell_margin_m(const land::Relief& relief) {
    return glm::length(relief.cell_m());
}

void ease_ground(const Airstrip& strip, land::Relief& relief, double over_m) {
    const Rect samples = samples_levelled_for(strip, relief);
    const glm::dvec2 ahead = ahead_of(strip);
    for (int row = samples.y; row < samples.bottom(); ++row) {
        for (int column = samples.x; column < samples.right(); ++column) {
            const double out_m = distance_from(strip, ahead, relief.place_of(column, row)) - cell_margin_m(relief);
            float& altitude_m = relief.altitudes_m.at(column, row);
            altitude_m = static_cast<float>(
                glm::mix(strip.altitude_m.value(), double{altitude_m}, glm::smoothstep(0.0, over_m, out_m)));
        }
    }
}

} // namespace

Airstrip airstrip_of(const Record& runway) {
    const Pair at = runway.pair(key::at);
    const Pair size = runway.pair(key::size);
    return {{at.x, at.y},
            {size.x / 2, size.y / 2},
            runway.number(key::heading),
            runway.is_set(key::altitude) ? std::optional(runway.number(key::altitude)) : std::nullopt};
}

void find_altitudes(std::span<Airstrip> strips, std::span<const land::Relief> reliefs, double sea_level_m) {
    for (Airstrip& strip : strips) {
        const auto is_met = [places = places_along(strip)](const Airstrip& other) {
            return other.altitude_m && std::ranges::any_of(places, [&, ahead = ahead_of(other)](glm::dvec2 place) {
                       return distance_from(other, ahead, place) < bank_m;
                   });
        };
        if (!strip.altitude_m) {
            const auto met = std::ranges::find_if(strips, is_met);
            strip.altitude_m = met != strips.end() ? met->altitude_m : mean_ground_m(strip, reliefs, sea_level_m);
        }
    }
}

Rect samples_levelled_for(const Airstrip& strip, const land::Relief& relief) {
    const double reach_m =
        glm::length(strip.half_size_m + glm::dvec2(verge_m, overrun_m)) + cell_margin_m(relief) + bank_m;
    const glm::dvec2 middle = relief.footprint.share_of(strip.at_m) * relief.cells();
    const auto sample_at = [&](glm::dvec2 offset_m) {
        return glm::ivec2(glm::clamp(middle + offset_m / relief.cell_m(), glm::dvec2(0), relief.cells() + 1.0));
    };
    const glm::ivec2 first = sample_at(glm::dvec2(-reach_m));
    const glm::ivec2 last = sample_at(glm::dvec2(reach_m));
    return Rect{first.x, first.y, last.x - first.x + 1, last.y - first.y + 1}.within(relief.altitudes_m.size());
}

/// The second round mends what one strip's banks have done to another's level ground.
void level_ground(std::span<const Airstrip> strips, land::Relief& relief) {
    constexpr double no_bank_m = 0.001;
    for (const double over_m : {bank_m, no_bank_m}) {
        for (const Airstrip& strip : strips) {
            ease_ground(strip, relief, over_m);
        }
    }
}

pack::Runway pack_runway(const Airstrip& strip) {
    const Angle heading = to_angle(strip.heading_deg);
    return {.at = to_point(strip.at_m.x, strip.at_m.y, strip.altitude_m.value()),
            .heading = heading,
            .ahead = direction_of(heading),
            .half_width = to_fixed<Length>(strip.half_size_m.x),
            .half_length = to_fixed<Length>(strip.half_size_m.y)};
}

} // namespace orrery
