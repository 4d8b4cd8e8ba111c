#include "pipeline/assets/generate/generate.h"

#include "pipeline/assets/generate/drainage.h"
#include "pipeline/assets/generate/erosion.h"
#include "pipeline/assets/generate/landform.h"
#include "pipeline/assets/generate/noise.h"
#include "pipeline/assets/generate/ranges.h"
#include "pipeline/assets/generate/shore.h"

namespace orrery::generate {
namespace {

struct Stage {
    int samples = 0;
    Weathering weathering;
    float silting = 0; ///< The strength of `silt_valleys` at the usual erosion.
};

/// Every size passes through the same stages, as far as it needs, so the large shapes do not depend on it.
constexpr std::array<Stage, 5> stages{{
    {129, {.steps = 4, .incision = 0.03F, .full_stream = 400, .creep = 0.02F, .uplift_reach = 8}, 0},
    {257, {.steps = 12, .incision = 0.045F, .full_stream = 200, .creep = 0.006F, .uplift_reach = 5}, 1},
    {513, {.steps = 6, .incision = 0.06F, .full_stream = 60, .creep = 0.008F, .uplift_reach = 4}, 0.3F},
    {1'025, {.steps = 5, .incision = 0.05F, .full_stream = 60, .creep = 0.02F, .uplift_reach = 4}, 0.15F},
    {2'049, {.steps = 3, .incision = 0.06F, .full_stream = 40, .creep = 0.03F, .uplift_reach = 4}, 0.05F},
}};

constexpr int fewest_samples = 33;
constexpr int preview_samples = 257; ///< Smaller terrains are reduced from this size.
constexpr float sea_rise_m = 30;     ///< Applied after the rivers have cut their valleys.

/// Doubles the resolution. A slight warp bends what followed the old grid, and bumps give new streams a start.
Field refined(const Field& coarse_m, Random& random) {
    constexpr float warp_samples = 0.7F;
    const float spacing = spacing_m(coarse_m);
    const Noise warp(random, 3.5F * spacing, 1);
    const Noise bumps(random, 3 * spacing, 2, 0.6F);
    const int samples = 2 * coarse_m.width - 1;

    return tabulate({samples, samples}, [&](int x, int y) {
        const glm::vec2 at = glm::vec2(x, y) / 2.0F;
        const float height_m = interpolate(coarse_m, at + warp_samples * warp.vector_at(at * spacing));
        const float bump_m = spacing * (0.002F + 0.15F * slope_at(coarse_m, x / 2, y / 2));
        return height_m + glm::smoothstep(0.0F, sea_rise_m, height_m) * bump_m * bumps.at(at * spacing);
    });
}

/// Scales the high ground and leaves the low, so that the shore stays put.
void set_summit(Field& heights_m, float summit_m) {
    const float highest_m = std::ranges::max(heights_m.cells);
    for (float& height_m : heights_m.cells) {
        if (height_m > sea_rise_m) {
            height_m = sea_rise_m + (height_m - sea_rise_m) * summit_m / (highest_m - sea_rise_m);
        }
    }
}

/// Blends the rough landform with its mature, eroded form, according to `strength`.
Field first_land(Landform landform, float strength, Random& random) {
    const float maturity = 0.93F * std::min(strength, 1.0F);
    const Field sketch_m = sketch_landform(landform, stages.front().samples, random);
    const Field ranges_m = grow_ranges(sketch_m, random);
    return tabulate(sketch_m.size(),
                    [&](int x, int y) { return glm::mix(sketch_m.at(x, y), ranges_m.at(x, y), maturity); });
}

/// Presses the foothills down into plains, broadly in some districts and hardly at all in others. The districts are
/// wide, so the rivers mostly keep their courses.
Field with_plains(const Field& heights_m, Random& random) {
    constexpr float plain_share = 0.12F; // The share of its relief that the lowest land keeps.
    const Noise districts(random, 5'500, 1);
    return tabulate(heights_m.size(), [&](int x, int y) {
        const float above_m = heights_m.at(x, y) - sea_rise_m;
        if (above_m <= 0) {
            return heights_m.at(x, y);
        }
        const float breadth = glm::smoothstep(-0.3F, 0.4F, districts.at(place_m_of(heights_m, x, y)));
        const float foot_m = glm::mix(30.0F, 200.0F, breadth);
        const float boldness = above_m * above_m / (above_m * above_m + foot_m * foot_m);
        return sea_rise_m + above_m * glm::mix(plain_share, 1.0F, boldness);
    });
}

Field eroded_land(const TerrainRecipe& recipe, int samples, Random random) {
    constexpr float summit_m = 1'020;
    // Written so that NaN counts as no erosion.
    const auto strength = static_cast<float>(recipe.erosion > 0 ? 2 * std::min(recipe.erosion, 1.0) : 0);

    Field heights_m = first_land(recipe.landform, strength, random);
    set_summit(heights_m, summit_m);
    heights_m = with_plains(heights_m, random);
    for (const Stage& stage : stages) {
        if (heights_m.width < stage.samples) {
            heights_m = refined(heights_m, random);
        }
        erode(heights_m, stage.weathering, strength, random);
        if (stage.samples <= preview_samples) {
            set_summit(heights_m, summit_m);
        }
        silt_valleys(heights_m, strength * stage.silting, random);
        if (stage.samples >= std::max(samples, preview_samples)) {
            break;
        }
    }
    return heights_m;
}

Grid<std::uint16_t> quantised(const Field& heights_m) {
    return tabulate<std::uint16_t>(heights_m.size(), [&](int x, int y) {
        const double share = (heights_m.at(x, y) - generated_black_m) / (generated_white_m - generated_black_m);
        return static_cast<std::uint16_t>(std::round(std::clamp(share, 0.0, 1.0) * 65'535));
    });
}

} // namespace
} // namespace orrery::generate

namespace orrery {

Grid<std::uint16_t> generate_terrain(const TerrainRecipe& recipe) {
    using namespace generate;
    const int samples = std::clamp(recipe.samples, fewest_samples, stages.back().samples);

    // The land draws more numbers at a larger size, so it has a generator of its own.
    Random random{scramble(recipe.seed)};
    Field heights_m = eroded_land(recipe, samples, Random{random.next()});
    if (recipe.landform != Landform::Mountains) {
        flood(heights_m, sea_rise_m, random);
    }
    heights_m = resized(heights_m, samples);
    if (recipe.erosion > 0) {
        fill_hollows(heights_m);
    }
    return quantised(heights_m);
}

} // namespace orrery
