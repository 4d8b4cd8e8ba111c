#include "pipeline/assets/generate/shore.h"

#include "pipeline/assets/generate/noise.h"

namespace orrery::generate {
namespace {

/// Shelter runs from 0 in the open sea to 1 deep inland. A straight shore has about a half.
Field shelter_of(const Field& heights_m) {
    constexpr float reach_m = 600;
    return blurred(tabulate(heights_m.size(), [&](int x, int y) { return heights_m.at(x, y) > 0 ? 1.0F : 0.0F; }),
                   reach_m);
}

/// Waves cut back the high shores that face the south-westerly swell, and leave a cliff where the slope was.
Field with_cliffs(const Field& heights_m, const Field& shelter, Random& random) {
    constexpr float most_retreat_m = 150;
    constexpr float notch_m = 60;
    constexpr float cliff_slope = 2.4F;
    constexpr glm::vec2 to_swell_m(-500, 300);
    const Noise notches(random, 380, 4, 0.6F);
    const Field inland_m = blurred(distances_from_m(Surface::Sea, heights_m), 30);
    const Field bulk_m = blurred(heights_m, 250);

    return tabulate(heights_m.size(), [&](int x, int y) {
        const float height_m = heights_m.at(x, y);
        if (height_m <= 0) {
            return height_m;
        }
        const float cover = interpolate(shelter, glm::vec2(x, y) + to_swell_m / spacing_m(shelter));
        const float exposure = 1 - glm::smoothstep(0.25F, 0.65F, cover);
        // Low land and islets would vanish altogether.
        const float boldness = glm::smoothstep(0.0F, 90.0F, bulk_m.at(x, y));
        const float notch = notches.at(place_m_of(heights_m, x, y));
        const float retreat_m = exposure * boldness * (most_retreat_m + notch_m * notch);
        return std::min(height_m, cliff_slope * (inland_m.at(x, y) - retreat_m));
    });
}

/// Sand gathers on low shores with some shelter, rounding their outline and flattening their first few metres.
Field with_beaches(const Field& heights_m, const Field& shelter, Random& random) {
    constexpr float rounding_m = 100;
    constexpr float beach_top_m = 30;
    constexpr float flattening = 0.25F;
    constexpr float shallows_m = -12;
    const Noise sand(random, 2'200, 1);
    const Field shallow_m =
        tabulate(heights_m.size(), [&](int x, int y) { return std::max(heights_m.at(x, y), shallows_m); });
    const Field rounded_m = blurred(shallow_m, rounding_m);

    return tabulate(heights_m.size(), [&](int x, int y) {
        const float lowness = 1 - glm::smoothstep(beach_top_m / 3, beach_top_m, rounded_m.at(x, y));
        const float gentleness = 1 - glm::smoothstep(0.1F, 0.2F, slope_at(rounded_m, x, y));
        const float supply = shelter.at(x, y) + 0.3F * sand.at(place_m_of(heights_m, x, y));
        const float sandiness = glm::smoothstep(0.48F, 0.6F, supply);
        return glm::mix(heights_m.at(x, y), flattening * rounded_m.at(x, y), lowness * gentleness * sandiness);
    });
}

/// A shelf that deepens away from the land, and reaches full depth at the edges however near the land is.
Field with_sea_bed(const Field& heights_m, Random& random) {
    constexpr auto deepest_m = static_cast<float>(-generated_black_m);
    constexpr float shelf_width_m = 1'800;
    constexpr float edge_slope_width_m = 600;
    constexpr float least_depth_m = 0.3F;
    const Noise banks(random, 1'600, 2);
    const Field distances_m = distances_from_m(Surface::Land, heights_m);
    const Field smooth_distances_m = blurred(distances_m, 100);

    return tabulate(heights_m.size(), [&](int x, int y) {
        if (heights_m.at(x, y) > 0) {
            return heights_m.at(x, y);
        }
        const glm::vec2 place_m = place_m_of(heights_m, x, y);
        const float openness = glm::smoothstep(0.0F, 200.0F, distances_m.at(x, y));
        const float offshore_m =
            glm::mix(distances_m.at(x, y), smooth_distances_m.at(x, y), openness) * (1 + 0.35F * banks.at(place_m));
        const float shoal = std::max(1 - offshore_m / shelf_width_m, 0.0F);
        const float shelf_m = deepest_m * (1 - shoal * shoal);
        // Close in, the drowned land shows through, which keeps the waterline where it was between the samples.
        const float drowned_m = std::max(std::min(-heights_m.at(x, y), shelf_m), least_depth_m);
        const float depth_m = glm::mix(drowned_m, shelf_m, openness);

        const float to_edge_m = side_m / 2 - std::max(std::abs(place_m.x), std::abs(place_m.y));
        const float to_land = to_edge_m / (to_edge_m + distances_m.at(x, y));
        const float kept = glm::smoothstep(0.0F, 1.0F, std::max(to_edge_m / edge_slope_width_m, to_land));
        return -glm::mix(deepest_m, depth_m, kept);
    });
}

} // namespace

void flood(Field& heights_m, float rise_m, Random& random) {
    for (float& height_m : heights_m.cells) {
        height_m -= rise_m;
    }
    const Field shelter = shelter_of(heights_m);
    heights_m = with_beaches(heights_m, shelter, random);
    heights_m = with_cliffs(heights_m, shelter, random);
    heights_m = with_sea_bed(heights_m, random);
}

} // namespace orrery::generate
