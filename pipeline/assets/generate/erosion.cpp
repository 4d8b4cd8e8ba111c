// Rivers cut by the stream-power law, with the square root of the catchment, in the implicit form of Braun and
// Willett (2013), which is stable at any rate.

#include "pipeline/assets/generate/erosion.h"

#include "pipeline/assets/generate/drainage.h"
#include "pipeline/assets/generate/noise.h"

namespace orrery::generate {
namespace {

/// Hardness runs from 0 for soft rock to 1 for hard, and does not depend on the grid's size.
Field hardness_of_rock(const Field& heights_m, Random& random) {
    const Noise beds(random, 1'500, 4, 0.7F);
    return tabulate(heights_m.size(), [&](int x, int y) {
        return glm::smoothstep(-0.8F, 0.8F, beds.at(place_m_of(heights_m, x, y)));
    });
}

void incise(Field& heights_m, const Drainage& drainage, const Field& hardness, const Weathering& weathering) {
    constexpr float graded_slope = 0.008F; // A river with less fall than this only carries its load.
    const float full_stream_m2 = weathering.full_stream * spacing_m(heights_m) * spacing_m(heights_m);
    for (const Flow& flow : drainage.flows) {
        float& height_m = heights_m.cells[flow.from];
        const float graded_m = std::max(heights_m.cells[flow.to], 0.0F) + graded_slope * flow.run_m;
        if (height_m > graded_m) {
            const float stream_m = std::sqrt(std::min(drainage.catchments_m2.cells[flow.from], full_stream_m2));
            const float softness = glm::mix(1.4F, 0.6F, hardness.cells[flow.from]);
            const float power = weathering.incision * softness * stream_m / flow.run_m;
            height_m = (height_m + power * graded_m) / (1 + power);
        }
    }
}

/// Soil creeps down every slope, and rock falls from those steeper than it can stand, to lie below as talus.
Field slumped(const Field& heights_m, const Field& hardness, float creep, float strength) {
    constexpr float soft_rock_slope = 0.65F;
    constexpr float hard_rock_slope = 1.15F;
    const float fall = 0.1F * std::min(strength, 1.0F);
    const float spacing = spacing_m(heights_m);

    return tabulate(heights_m.size(), [&](int x, int y) {
        const float height_m = heights_m.at(x, y);
        if (height_m <= 0) {
            return height_m;
        }
        const float steepest = glm::mix(soft_rock_slope, hard_rock_slope, hardness.at(x, y));
        float gain_m = 0;
        for (const Neighbour& step : neighbours) {
            const float rise_m = std::max(heights_m.clamped_at(x + step.x, y + step.y), 0.0F) - height_m;
            const float stable_m = steepest * step.distance * spacing;
            const float excess_m = rise_m - std::clamp(rise_m, -stable_m, stable_m);
            gain_m += (creep * rise_m + fall * excess_m) / (step.distance * step.distance);
        }
        return height_m + gain_m;
    });
}

/// Gives a district back most of what it has lost, the high ground more than the low. Valleys can then deepen while
/// the mountains stay where they were sketched.
void uplift(Field& heights_m, const Field& before_m, const Field& bulk_m, float reach_m) {
    constexpr float recovery = 0.3F;
    const Field lost_m = blurred(
        tabulate(heights_m.size(), [&](int x, int y) { return before_m.at(x, y) - heights_m.at(x, y); }), reach_m);
    heights_m = tabulate(heights_m.size(), [&](int x, int y) {
        const float share = std::max(before_m.at(x, y), 0.0F) / (bulk_m.at(x, y) + 1);
        return heights_m.at(x, y) + recovery * std::min(share, 2.0F) * std::max(lost_m.at(x, y), 0.0F);
    });
}

} // namespace

void erode(Field& heights_m, const Weathering& weathering, float strength, Random& random) {
    const Field hardness = hardness_of_rock(heights_m, random);
    Random luck{random.next()};
    if (strength <= 0) {
        return;
    }
    Weathering scaled = weathering;
    scaled.incision *= strength;
    scaled.creep *= std::min(strength, 1.0F);

    const float reach_m = weathering.uplift_reach * spacing_m(heights_m);
    const Field before_m = heights_m;
    const Field bulk_m = blurred(
        tabulate(heights_m.size(), [&](int x, int y) { return std::max(heights_m.at(x, y), 0.0F); }), reach_m);
    for (int step = 0; step < weathering.steps; ++step) {
        uplift(heights_m, before_m, bulk_m, reach_m);
        incise(heights_m, drain(heights_m, luck.next()), hardness, scaled);
        heights_m = slumped(heights_m, hardness, scaled.creep, strength);
    }
}

void silt_valleys(Field& heights_m, float strength, Random& random) {
    constexpr float depth_per_km = 9; // Metres, for each kilometre in the square root of the catchment.
    constexpr float deepest_m = 22;
    constexpr float least_stream_m = 300;
    constexpr float floor_slope = 0.004F;
    const std::uint32_t key = random.next();
    if (strength <= 0) {
        return;
    }

    const Drainage drainage = drain(heights_m, key);
    Field floors_m = heights_m;
    for (const Flow& flow : drainage.flows) {
        const float bed_m = heights_m.cells[flow.from];
        const float stream_km =
            std::max(std::sqrt(drainage.catchments_m2.cells[flow.from]) - least_stream_m, 0.0F) / 1'000;
        const float depth_m = std::min(strength * std::min(depth_per_km * stream_km, deepest_m), 0.3F * bed_m);
        floors_m.cells[flow.from] = std::max(bed_m + depth_m, floors_m.cells[flow.to] + floor_slope * flow.run_m);
    }
    const Field smooth_m = blurred(floors_m, 0);
    heights_m = tabulate(heights_m.size(), [&](int x, int y) {
        const float silt_m = floors_m.at(x, y) - heights_m.at(x, y);
        return glm::mix(floors_m.at(x, y), smooth_m.at(x, y), 0.6F * glm::smoothstep(0.0F, 4.0F, silt_m));
    });
}

} // namespace orrery::generate
