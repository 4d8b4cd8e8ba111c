// Hollows are filled by Priority-Flood (Barnes, Lehman and Mulla, 2014). Water chooses its way with some chance, as
// in Rho8 (Fairfield and Leymarie, 1991), because the steepest of eight neighbours draws lines along the grid.

#include "pipeline/assets/generate/drainage.h"

#include "formats/base/random.h"

#include <bit>
#include <queue>
#include <ranges>

namespace orrery::generate {
namespace {

bool is_inside(const Field& field, int x, int y) {
    return x >= 0 && y >= 0 && x < field.width && y < field.height;
}

std::uint32_t index_of(const Field& field, int x, int y) {
    return static_cast<std::uint32_t>(y * field.width + x);
}

/// Hashes a value to a number from 0 up to 1.
float chance_of(std::uint32_t value) {
    return static_cast<float>(scramble(value) >> 8) / (1 << 24);
}

bool borders_sea_or_edge(const Field& heights_m, int x, int y) {
    return std::ranges::any_of(neighbours, [&](const Neighbour& step) {
        return !is_inside(heights_m, x + step.x, y + step.y) || heights_m.at(x + step.x, y + step.y) <= 0;
    });
}

/// Picks among the lower neighbours, with odds that grow with the slope.
Flow flow_from(const Field& heights_m, int x, int y, std::uint32_t key) {
    const std::uint32_t index = index_of(heights_m, x, y);
    Flow flow{index, index, spacing_m(heights_m)};
    std::uint32_t luck = scramble(index + key);
    float best = 0;
    for (const Neighbour& step : neighbours) {
        if (!is_inside(heights_m, x + step.x, y + step.y)) {
            continue;
        }
        const float drop_m = heights_m.at(x, y) - heights_m.at(x + step.x, y + step.y);
        const float appeal = drop_m / step.distance * (0.25F + chance_of(++luck));
        if (appeal > best) {
            best = appeal;
            flow = {index, index_of(heights_m, x + step.x, y + step.y), step.distance * spacing_m(heights_m)};
        }
    }
    return flow;
}

} // namespace

std::vector<std::uint32_t> fill_hollows(Field& heights_m) {
    constexpr float least_slope = 0.002F;
    const float least_rise_m = least_slope * spacing_m(heights_m);

    // Positive floats sort as their bits do, and the index below them settles ties.
    std::priority_queue<std::uint64_t, std::vector<std::uint64_t>, std::greater<>> front;
    Grid<std::uint8_t> is_reached(heights_m.size());
    const auto reach = [&](int x, int y) {
        is_reached.at(x, y) = 1;
        front.push(std::uint64_t{std::bit_cast<std::uint32_t>(heights_m.at(x, y))} << 32 |
                   index_of(heights_m, x, y));
    };
    for (int y = 0; y < heights_m.height; ++y) {
        for (int x = 0; x < heights_m.width; ++x) {
            if (heights_m.at(x, y) <= 0) {
                is_reached.at(x, y) = 1;
            } else if (borders_sea_or_edge(heights_m, x, y)) {
                reach(x, y);
            }
        }
    }

    std::vector<std::uint32_t> rising;
    while (!front.empty()) {
        const auto index = static_cast<std::uint32_t>(front.top());
        front.pop();
        rising.push_back(index);
        for (const Neighbour& step : neighbours) {
            const int x = static_cast<int>(index) % heights_m.width + step.x;
            const int y = static_cast<int>(index) / heights_m.width + step.y;
            if (is_inside(heights_m, x, y) && is_reached.at(x, y) == 0) {
                // An uneven rise makes a stream wander across a filled hollow.
                const float rise_m = least_rise_m * step.distance * (0.2F + chance_of(index_of(heights_m, x, y)));
                heights_m.at(x, y) = std::max(heights_m.at(x, y), heights_m.cells[index] + rise_m);
                reach(x, y);
            }
        }
    }
    return rising;
}

Drainage drain(Field& heights_m, std::uint32_t key) {
    const std::vector<std::uint32_t> rising = fill_hollows(heights_m);
    const Grid<Flow> flows = tabulate<Flow>(heights_m.size(), [&](int x, int y) {
        return heights_m.at(x, y) > 0 ? flow_from(heights_m, x, y, key) : Flow{};
    });

    Drainage drainage{{}, Field(heights_m.size(), spacing_m(heights_m) * spacing_m(heights_m))};
    drainage.flows.reserve(rising.size());
    for (const std::uint32_t index : rising) {
        drainage.flows.push_back(flows.cells[index]);
    }
    for (const Flow& flow : std::views::reverse(drainage.flows)) {
        if (!flow.is_outlet()) {
            drainage.catchments_m2.cells[flow.to] += drainage.catchments_m2.cells[flow.from];
        }
    }
    return drainage;
}

} // namespace orrery::generate
