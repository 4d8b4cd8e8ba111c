#include "pipeline/assets/generate/field.h"

namespace orrery::generate {
namespace {

/// Catmull-Rom weights for the samples at -1, 0, 1 and 2.
glm::vec4 cubic_weights(float t) {
    return glm::vec4(t * (t * (2 - t) - 1), t * t * (3 * t - 5) + 2, t * (t * (4 - 3 * t) + 1), t * t * (t - 1)) /
           2.0F;
}

/// Averages along the rows, and turns rows into columns so that a second call does the other direction.
Field box_blurred_and_transposed(const Field& field, int reach) {
    Field result(field.size());
    const double share = 1.0 / (2 * reach + 1);
    tbb::parallel_for(0, field.height, [&](int y) {
        double sum = 0;
        for (int x = -reach; x < reach; ++x) {
            sum += field.clamped_at(x, y);
        }
        for (int x = 0; x < field.width; ++x) {
            sum += field.at(std::min(x + reach, field.width - 1), y);
            result.at(y, x) = static_cast<float>(sum * share);
            sum -= field.at(std::max(x - reach, 0), y);
        }
    });
    return result;
}

/// Resamples the rows with a tent as wide as the coarser spacing, and turns rows into columns.
Field rows_resized_and_transposed(const Field& field, int samples) {
    const float step = static_cast<float>(field.width - 1) / static_cast<float>(samples - 1);
    return tabulate({field.height, samples}, [&](int row, int column) {
        const float centre = static_cast<float>(column) * step;
        // The tent narrows at the ends, so that an edge is made of the edge alone.
        const float to_end = static_cast<float>(std::min(column, samples - 1 - column)) * step;
        const float reach = std::max(std::min(step, to_end), 1.0F);
        float sum = 0;
        float weights = 0;
        for (int x = static_cast<int>(centre - reach); x <= static_cast<int>(centre + reach); ++x) {
            const float weight = std::max(reach - std::abs(static_cast<float>(x) - centre), 0.0F);
            sum += weight * field.clamped_at(x, row);
            weights += weight;
        }
        return sum / weights;
    });
}

} // namespace

float slope_at(const Field& heights_m, int x, int y) {
    const glm::vec2 rise_m(heights_m.clamped_at(x + 1, y) - heights_m.clamped_at(x - 1, y),
                           heights_m.clamped_at(x, y + 1) - heights_m.clamped_at(x, y - 1));
    return glm::length(rise_m) / (2 * spacing_m(heights_m));
}

float interpolate(const Field& field, glm::vec2 at) {
    const glm::vec2 floor = glm::floor(at);
    const glm::ivec2 first = glm::ivec2(floor) - 1;
    const glm::vec4 across = cubic_weights(at.x - floor.x);
    const glm::vec4 down = cubic_weights(at.y - floor.y);
    float sum = 0;
    for (int y = 0; y < 4; ++y) {
        for (int x = 0; x < 4; ++x) {
            sum += across[x] * down[y] * field.clamped_at(first.x + x, first.y + y);
        }
    }
    return sum;
}

Field resized(const Field& field, int samples) {
    if (samples == field.width) {
        return field;
    }
    return rows_resized_and_transposed(rows_resized_and_transposed(field, samples), samples);
}

Field distances_from_m(Surface surface, const Field& heights_m) {
    Field distances_m = tabulate(heights_m.size(), [&](int x, int y) {
        const Surface here = heights_m.at(x, y) > 0 ? Surface::Land : Surface::Sea;
        return here == surface ? 0 : side_m;
    });
    const float spacing = spacing_m(heights_m);
    const auto relax = [&](int x, int y) {
        for (const Neighbour& step : neighbours) {
            const float through_m = distances_m.clamped_at(x + step.x, y + step.y) + step.distance * spacing;
            distances_m.at(x, y) = std::min(distances_m.at(x, y), through_m);
        }
    };
    const int last = heights_m.width - 1;
    for (const bool is_forwards : {true, false}) {
        for (int y = 0; y <= last; ++y) {
            for (int x = 0; x <= last; ++x) {
                relax(is_forwards ? x : last - x, is_forwards ? y : last - y);
            }
        }
    }
    return distances_m;
}

Field blurred(const Field& field, float radius_m) {
    constexpr int passes = 6; // Three each way.
    const int reach = std::max(1, static_cast<int>(radius_m / spacing_m(field)));
    Field result = box_blurred_and_transposed(field, reach);
    for (int pass = 1; pass < passes; ++pass) {
        result = box_blurred_and_transposed(result, reach);
    }
    return result;
}

} // namespace orrery::generate
