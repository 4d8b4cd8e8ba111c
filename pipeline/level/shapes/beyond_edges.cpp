#include "pipeline/level/shapes/beyond_edges.h"

namespace orrery {
namespace {

/// The box from a corner that is on the level's edge out to what is visible. Inside the level, it is only the
/// corner.
geometry::Box outwards_from(glm::dvec2 corner, const geometry::Box& level, const geometry::Box& visible) {
    return {glm::mix(corner, visible.low, glm::equal(corner, level.low)),
            glm::mix(corner, visible.high, glm::equal(corner, level.high))};
}

bool runs_along_an_edge(glm::dvec2 from, glm::dvec2 to, const geometry::Box& level) {
    const auto is_on = [&](glm::dvec2 edges) {
        return (from.x == edges.x && to.x == edges.x) || (from.y == edges.y && to.y == edges.y);
    };
    return is_on(level.low) || is_on(level.high);
}

} // namespace

geometry::Region continued_beyond_edges(const geometry::Region& region, const geometry::Box& level,
                                        const geometry::Box& visible) {
    geometry::Region parts = region;
    for (const geometry::Outline& outline : region) {
        for (std::size_t index = 0; index < outline.size(); ++index) {
            const glm::dvec2 from = outline[index];
            const glm::dvec2 to = outline[(index + 1) % outline.size()];
            if (runs_along_an_edge(from, to, level)) {
                parts.push_back(geometry::rectangle(
                    outwards_from(from, level, visible).united(outwards_from(to, level, visible))));
            }
        }
    }
    return parts.size() > region.size() ? geometry::united(parts) : region;
}

} // namespace orrery
