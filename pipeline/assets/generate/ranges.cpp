// Where rivers cut as fast as the land rises, a river's slope falls as a power of its catchment (Flint's law).
// Heights follow from the rivers and the rivers from the heights, so the two are found by turns.

#include "pipeline/assets/generate/ranges.h"

#include "pipeline/assets/generate/drainage.h"
#include "pipeline/assets/generate/noise.h"

namespace orrery::generate {
namespace {

/// The starting land is low and bumpy, so that rivers wander and join instead of running straight down the sketch.
Field young_land(const Field& sketch_m, Random& random) {
    constexpr float share = 0.1F;
    constexpr float bumpiness = 0.7F;
    const Noise bumps(random, 1'700, 3, 0.6F);
    return tabulate(sketch_m.size(), [&](int x, int y) {
        const float height_m = sketch_m.at(x, y);
        const float bump = std::clamp(bumps.at(place_m_of(sketch_m, x, y)), -1.0F, 1.0F);
        return height_m > 0 ? share * height_m * (1 + bumpiness * bump) : height_m;
    });
}

/// The slope at which a river with this catchment cuts as fast as the land rises.
float balanced_slope(float sketch_m, float catchment_m2) {
    constexpr float steepest = 1.1F;
    constexpr float steepness = 0.42F;
    return std::min(steepest, steepness * sketch_m / std::sqrt(catchment_m2));
}

} // namespace

Field grow_ranges(const Field& sketch_m, Random& random) {
    constexpr int turns = 30;
    constexpr float pace = 0.3F;         // The share of the way to balance that one turn goes.
    constexpr float outlet_share = 0.2F; // The share of the sketch's height kept where a river leaves the map.
    Field heights_m = young_land(sketch_m, random);
    const std::uint32_t key = random.next();

    Field balanced_m = heights_m;
    for (int turn = 0; turn < turns; ++turn) {
        const Drainage drainage = drain(heights_m, key);
        for (const Flow& flow : drainage.flows) {
            const float sketched_m = sketch_m.cells[flow.from];
            const float rise_m = flow.run_m * balanced_slope(sketched_m, drainage.catchments_m2.cells[flow.from]);
            const float below_m = std::max(balanced_m.cells[flow.to], 0.0F);
            balanced_m.cells[flow.from] = flow.is_outlet() ? outlet_share * sketched_m : below_m + rise_m;
            heights_m.cells[flow.from] = glm::mix(heights_m.cells[flow.from], balanced_m.cells[flow.from], pace);
        }
    }
    return heights_m;
}

} // namespace orrery::generate
