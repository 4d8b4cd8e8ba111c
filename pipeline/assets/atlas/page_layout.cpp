#include "pipeline/assets/atlas/page_layout.h"

#include "pipeline/assets/atlas/skyline.h"

#include <tbb/parallel_for.h>

#include <bit>
#include <cmath>
#include <map>

namespace orrery {
namespace {

// Here every rectangle, and the room for them, includes the gap on its right and bottom.

/// The indices of the rectangles that have no place yet, by width and height.
using Waiting = std::map<std::pair<int, int>, std::vector<std::size_t>>;

/// An order in which to offer the rectangles. A transposed one builds from the left instead of from the top.
struct Strategy {
    std::vector<RectStock> stock;
    bool is_transposed = false;
};

struct PageTrial {
    std::vector<Rect> rects;
    std::size_t placed_area = 0;
    Size page;
};

int largest_room_px(const PageRules& rules) {
    return rules.longest_side_px + rules.gap_px;
}

std::size_t rect_count_of(const std::vector<RectStock>& stock) {
    std::size_t count = 0;
    for (const RectStock& item : stock) {
        count += item.count;
    }
    return count;
}

Waiting waiting_of(std::span<const Size> sizes, const PageRules& rules) {
    // Indices are taken from the back, so that neighbours, such as an animation's frames, are placed in turn.
    Waiting waiting;
    for (std::size_t index = sizes.size(); index-- > 0;) {
        waiting[{sizes[index].width + rules.gap_px, sizes[index].height + rules.gap_px}].push_back(index);
    }
    return waiting;
}

std::vector<Strategy> strategies_for(const Waiting& waiting) {
    constexpr std::array<int (*)(Size), 3> measures{[](Size size) { return size.height; },
                                                    [](Size size) { return size.width * size.height; },
                                                    [](Size size) { return size.width + size.height; }};
    std::vector<Strategy> strategies;
    for (const bool is_transposed : {false, true}) {
        std::vector<RectStock> stock;
        stock.reserve(waiting.size());
        for (const auto& [sides, indices] : waiting) {
            const auto [width, height] = sides;
            stock.push_back({is_transposed ? Size{height, width} : Size{width, height}, indices.size()});
        }
        for (const auto measure : measures) {
            std::ranges::sort(stock, std::greater{}, [&](const RectStock& item) {
                return std::tuple(measure(item.size), item.size.height, item.size.width);
            });
            strategies.push_back({stock, is_transposed});
        }
    }
    return strategies;
}

/// The widths of room at which a page of these rectangles could have sides within 2:1. A trial's time grows with
/// the number of rectangles times the number of sizes, so large sets get fewer.
std::vector<int> widths_to_try(const std::vector<RectStock>& stock, const PageRules& rules) {
    constexpr std::size_t comparisons_per_strategy = 4'000'000;
    constexpr std::size_t comparisons_per_placement = 64; // Stands for the work on the skyline itself.
    constexpr std::size_t most_widths = 128;

    double area = 0;
    int widest = 0;
    for (const RectStock& item : stock) {
        area += static_cast<double>(item.size.area() * item.count);
        widest = std::max(widest, item.size.width);
    }
    const int largest = largest_room_px(rules);
    if (area > static_cast<double>(largest) * largest) {
        return {largest};
    }
    std::vector<int> widths;
    if (rules.power_of_two) {
        for (int side = rules.longest_side_px; side > 0 && side + rules.gap_px >= widest; side /= 2) {
            widths.push_back(side + rules.gap_px);
        }
        return widths;
    }
    const double least = std::max({std::sqrt(area / 2), area / largest, static_cast<double>(widest)});
    const double most = std::clamp<double>(std::max(1.5 * std::sqrt(area), least), 0, largest);
    const std::size_t comparisons_per_trial = rect_count_of(stock) * (stock.size() + comparisons_per_placement);
    const std::size_t steps =
        std::clamp<std::size_t>(comparisons_per_strategy / comparisons_per_trial, 2, most_widths);
    widths.reserve(steps);
    for (std::size_t step = 0; step < steps; ++step) {
        const double share = (static_cast<double>(step) + 0.5) / static_cast<double>(steps);
        widths.push_back(static_cast<int>(least + (most - least) * share));
    }
    widths.erase(std::unique(widths.begin(), widths.end()), widths.end());
    return widths;
}

PageTrial try_page(const Strategy& strategy, int width, const PageRules& rules) {
    PageTrial trial{.rects = fill_skyline(strategy.stock, {width, largest_room_px(rules)})};
    for (Rect& rect : trial.rects) {
        if (strategy.is_transposed) {
            rect = {rect.y, rect.x, rect.height, rect.width};
        }
        trial.placed_area += rect.size().area();
        trial.page = {std::max(trial.page.width, rect.right() - rules.gap_px),
                      std::max(trial.page.height, rect.bottom() - rules.gap_px)};
    }
    if (rules.power_of_two) {
        const auto round_up = [](int side) { return static_cast<int>(std::bit_ceil(static_cast<unsigned>(side))); };
        trial.page = {round_up(trial.page.width), round_up(trial.page.height)};
    }
    return trial;
}

bool is_better_page(const PageTrial& one, const PageTrial& other) {
    const auto cost = [](Size page) {
        const auto [shorter, longer] = std::minmax(page.width, page.height);
        return std::tuple(longer > 2 * shorter, page.area(), longer);
    };
    return one.placed_area != other.placed_area ? one.placed_area > other.placed_area
                                                : cost(one.page) < cost(other.page);
}

PageTrial best_trial_of(const Strategy& strategy, const PageRules& rules) {
    const std::vector<int> widths = widths_to_try(strategy.stock, rules);
    PageTrial best;
    const auto consider = [&](int width) {
        PageTrial trial = try_page(strategy, width, rules);
        if (is_better_page(trial, best)) {
            best = std::move(trial);
        }
    };
    std::ranges::for_each(widths, consider);

    const int largest = largest_room_px(rules);
    if (best.rects.size() < rect_count_of(strategy.stock) && std::ranges::count(widths, largest) == 0) {
        consider(largest);
    }
    return best;
}

PageTrial best_page(const Waiting& waiting, const PageRules& rules) {
    const std::vector<Strategy> strategies = strategies_for(waiting);
    std::vector<PageTrial> trials(strategies.size());
    tbb::parallel_for(std::size_t{0}, trials.size(),
                      [&](std::size_t index) { trials[index] = best_trial_of(strategies[index], rules); });
    return std::move(*std::ranges::min_element(trials, is_better_page));
}

} // namespace

bool fits_one_page(std::span<const Size> sizes, const PageRules& rules) {
    const int largest = largest_room_px(rules);
    std::size_t area = 0;
    for (const Size size : sizes) {
        area += Size{size.width + rules.gap_px, size.height + rules.gap_px}.area();
    }
    return area <= Size{largest, largest}.area() &&
           std::ranges::any_of(strategies_for(waiting_of(sizes, rules)), [&](const Strategy& strategy) {
               return try_page(strategy, largest, rules).rects.size() == sizes.size();
           });
}

PageLayout lay_out_pages(std::span<const Size> sizes, const PageRules& rules) {
    Waiting waiting = waiting_of(sizes, rules);
    PageLayout layout{.frames = std::vector<Frame>(sizes.size())};
    while (!waiting.empty()) {
        const PageTrial trial = best_page(waiting, rules);
        for (const Rect& rect : trial.rects) {
            const auto entry = waiting.find({rect.width, rect.height});
            std::vector<std::size_t>& indices = entry->second;
            layout.frames[indices.back()] = {
                layout.pages.size(), {rect.x, rect.y, rect.width - rules.gap_px, rect.height - rules.gap_px}};
            indices.pop_back();
            if (indices.empty()) {
                waiting.erase(entry);
            }
        }
        layout.pages.push_back(trial.page);
    }
    return layout;
}

} // namespace orrery
