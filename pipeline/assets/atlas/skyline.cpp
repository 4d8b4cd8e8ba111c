#include "pipeline/assets/atlas/skyline.h"

namespace orrery {
namespace {

/// A level stretch of the outline of what has been placed. Everything from `y` on is free.
struct Ledge {
    int x = 0;
    int y = 0;
    int width = 0;
};

/// The free space over a ledge. A wall's height is that of the next ledge, or of the room at its sides.
struct Gap {
    Size size;
    int left_wall = 0;
    int right_wall = 0;
};

Gap gap_at(const std::vector<Ledge>& ledges, std::size_t index, int room_height) {
    const Ledge& ledge = ledges[index];
    return {.size = {ledge.width, room_height - ledge.y},
            .left_wall = (index > 0 ? ledges[index - 1].y : room_height) - ledge.y,
            .right_wall = (index + 1 < ledges.size() ? ledges[index + 1].y : room_height) - ledge.y};
}

/// Filling the gap's width counts most, then ending level with a wall: both leave fewer, wider ledges.
std::vector<RectStock>::iterator best_fit(std::vector<RectStock>& stock, const Gap& gap) {
    auto best = stock.end();
    int best_score = -1;
    for (auto item = stock.begin(); item != stock.end(); ++item) {
        const Size size = item->size;
        if (size.width > gap.size.width || size.height > gap.size.height) {
            continue;
        }
        const int level_walls = (size.height == gap.left_wall ? 1 : 0) + (size.height == gap.right_wall ? 1 : 0);
        const int score = size.width == gap.size.width ? 2 + level_walls : std::min(level_walls, 1);
        if (score > best_score) {
            best_score = score;
            best = item;
        }
    }
    return best;
}

/// Puts the rectangle against a wall that it ends level with, or else against the higher one.
Rect build_on_ledge(std::vector<Ledge>& ledges, std::size_t index, const Gap& gap, Size size) {
    Ledge& ledge = ledges[index];
    const bool goes_left =
        size.height == gap.left_wall || (size.height != gap.right_wall && gap.left_wall >= gap.right_wall);
    const Rect rect{goes_left ? ledge.x : ledge.x + ledge.width - size.width, ledge.y, size.width, size.height};
    const Ledge top{rect.x, rect.bottom(), rect.width};
    if (size.width == ledge.width) {
        ledge = top;
    } else {
        ledge.x += goes_left ? size.width : 0;
        ledge.width -= size.width;
        ledges.insert(ledges.begin() + static_cast<std::ptrdiff_t>(goes_left ? index : index + 1), top);
    }
    return rect;
}

void join_level_ledges(std::vector<Ledge>& ledges, std::size_t changed) {
    const std::size_t first = std::max<std::size_t>(changed, 1);
    for (std::size_t index = std::min(changed + 2, ledges.size() - 1); index >= first; --index) {
        if (ledges[index].y == ledges[index - 1].y) {
            ledges[index - 1].width += ledges[index].width;
            ledges.erase(ledges.begin() + static_cast<std::ptrdiff_t>(index));
        }
    }
}

} // namespace

std::vector<Rect> fill_skyline(std::vector<RectStock> stock, Size room) {
    std::vector<Ledge> ledges{{0, 0, room.width}};
    std::vector<Rect> placed;
    while (!stock.empty() && (ledges.size() > 1 || ledges[0].y < room.height)) {
        const auto index =
            static_cast<std::size_t>(std::ranges::min_element(ledges, {}, &Ledge::y) - ledges.begin());
        const Gap gap = gap_at(ledges, index, room.height);
        const auto item = best_fit(stock, gap);
        if (item == stock.end()) {
            ledges[index].y += std::min(gap.left_wall, gap.right_wall);
        } else {
            placed.push_back(build_on_ledge(ledges, index, gap, item->size));
            if (--item->count == 0) {
                stock.erase(item);
            }
        }
        join_level_ledges(ledges, index);
    }
    return placed;
}

} // namespace orrery
