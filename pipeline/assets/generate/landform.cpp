#include "pipeline/assets/generate/landform.h"

#include "pipeline/assets/generate/layout.h"
#include "pipeline/assets/generate/noise.h"

namespace orrery::generate {
namespace {

/// What a layout asks for at one place.
struct Spot {
    float inland_m = -side_m; ///< Negative at sea.
    float mountain_m = 0;
};

/// `ragged_m` moves the shore outwards.
Spot spot_in(const Layout& layout, glm::vec2 at_m, float ragged_m) {
    constexpr float tip_height_share = 0.6F;
    constexpr float ria_side_m = 1'300;

    Spot spot;
    for (const Strip& strip : layout.land) {
        const float inside_m = strip.inside_m(at_m) + ragged_m;
        const float crest_m = strip.height_m * glm::mix(1.0F, tip_height_share, strip.along(at_m));
        const float rise = glm::smoothstep(-0.1F, 1.0F, inside_m / strip.radius_m(at_m));
        spot.inland_m = std::max(spot.inland_m, inside_m);
        spot.mountain_m = std::max(spot.mountain_m, crest_m * rise);
    }
    for (const Strip& ria : layout.rias) {
        // The noise may widen a ria but hardly narrow it, so that it stays open to its head.
        const float outside_m = std::min(ragged_m, 0.2F * ragged_m) * 0.6F - ria.inside_m(at_m);
        spot.inland_m = std::min(spot.inland_m, outside_m);
        spot.mountain_m *= glm::smoothstep(-0.4F * ria_side_m, ria_side_m, outside_m);
    }
    return spot;
}

/// Negative away from the islets.
float islet_height_m(const Layout& layout, glm::vec2 at_m, float ragged_m) {
    float height_m = -1;
    for (const Strip& islet : layout.islets) {
        // A third of the usual raggedness, because all of it would swallow an islet.
        const float inside = (islet.inside_m(at_m) + ragged_m / 3) / islet.root_radius_m;
        height_m = std::max(height_m, islet.height_m * std::min(inside, 1.0F));
    }
    return height_m;
}

/// How far a place is inside a rounded frame that keeps clear of the terrain's edges. Negative outside.
float inside_frame_m(glm::vec2 place_m) {
    constexpr float margin_m = 300;
    const glm::vec2 squares = place_m * place_m;
    return side_m / 2 - margin_m - std::sqrt(glm::length(squares));
}

Field sketch_layout(const Layout& layout, int samples, Random& random) {
    constexpr float bend_m = 700;
    constexpr float raggedness_m = 800;
    constexpr float plain_m = 95;
    constexpr float sea_m = -1;
    const Noise bends(random, 5'200, 2);
    const Noise shore(random, 2'300, 5, 0.62F);
    const Noise summits(random, 2'600, 3);
    const Noise glens(random, 3'600, 2, 0.35F);

    return tabulate_places(samples, [&](glm::vec2 place_m) {
        const glm::vec2 bent_m = place_m + bend_m * bends.vector_at(place_m);
        const glm::vec2 across_grain(-layout.grain.y, layout.grain.x);
        const glm::vec2 at_m(glm::dot(bent_m, layout.grain), glm::dot(bent_m, across_grain));
        const float ragged_m = raggedness_m * shore.at({at_m.x / layout.stretch, at_m.y});

        const Spot spot = spot_in(layout, at_m, ragged_m);
        const float frame_m = inside_frame_m(place_m);
        const float clear_m = std::min(frame_m, frame_m + ragged_m - raggedness_m / 2);
        const float inland_m = std::min(spot.inland_m, clear_m);
        const float islet_m = std::clamp(frame_m, sea_m, islet_height_m(layout, at_m, ragged_m));
        if (inland_m <= 0) {
            return islet_m;
        }

        const float glen = 1 - glm::smoothstep(0.0F, 0.3F, std::abs(glens.at(bent_m)));
        const float mountain_m = spot.mountain_m * (1 + 0.45F * summits.at(at_m)) * (1 - 0.65F * glen);
        const float lowland_m = plain_m * glm::smoothstep(-200.0F, 500.0F, inland_m);
        const float room = glm::smoothstep(-100.0F, 250.0F, inland_m) * glm::smoothstep(-500.0F, 900.0F, clear_m);
        return std::max(islet_m, lowland_m + room * mountain_m);
    });
}

/// Massifs, parted by winding troughs where a noise crosses 0.
Field sketch_mountains(int samples, Random& random) {
    constexpr float floor_m = 260;
    constexpr float relief_m = 900;
    constexpr float bend_m = 700;
    constexpr float half_way_up = 0.3F; // In the noise's values.
    const Noise bends(random, 3'500, 2);
    const Noise troughs(random, 7'000, 2, 0.4F);
    const Noise summits(random, 3'000, 4);

    return tabulate_places(samples, [&](glm::vec2 place_m) {
        const float across = std::abs(troughs.at(place_m + bend_m * bends.vector_at(place_m)));
        return floor_m + relief_m * across / (across + half_way_up) * (1 + 0.45F * summits.at(place_m));
    });
}

} // namespace

Field sketch_landform(Landform landform, int samples, Random& random) {
    if (landform == Landform::Mountains) {
        return sketch_mountains(samples, random);
    }
    const Layout layout = landform == Landform::Coast ? lay_out_coast(random) : lay_out_island(random);
    return sketch_layout(layout, samples, random);
}

} // namespace orrery::generate
