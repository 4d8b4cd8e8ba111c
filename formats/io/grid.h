#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

namespace orrery {

struct Size {
    int width = 0;
    int height = 0;

    std::size_t area() const { return static_cast<std::size_t>(width) * static_cast<std::size_t>(height); }
    bool operator==(const Size&) const = default;
};

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    int right() const { return x + width; }
    int bottom() const { return y + height; }
    Size size() const { return {width, height}; }

    bool contains(const Rect& other) const {
        return other.x >= x && other.y >= y && other.right() <= right() && other.bottom() <= bottom();
    }

    bool overlaps(const Rect& other) const {
        return other.x < right() && x < other.right() && other.y < bottom() && y < other.bottom();
    }

    bool is_empty() const { return width <= 0 || height <= 0; }
    Rect grown(int margin) const { return {x - margin, y - margin, width + 2 * margin, height + 2 * margin}; }
    /// The part that is inside a grid of that size.
    Rect within(Size grid) const {
        const int left = std::clamp(x, 0, grid.width);
        const int top = std::clamp(y, 0, grid.height);
        return {left, top, std::clamp(right(), left, grid.width) - left,
                std::clamp(bottom(), top, grid.height) - top};
    }
    /// The smallest rectangle around both.
    Rect united(const Rect& other) const {
        if (is_empty() || other.is_empty()) {
            return is_empty() ? other : *this;
        }
        const int left = std::min(x, other.x);
        const int top = std::min(y, other.y);
        return {left, top, std::max(right(), other.right()) - left, std::max(bottom(), other.bottom()) - top};
    }
    bool operator==(const Rect&) const = default;
};

/// Rows from the top, with no padding.
template <typename T>
struct Grid {
    int width = 0;
    int height = 0;
    std::vector<T> cells;

    Grid() = default;
    explicit Grid(Size size, const T& fill = {})
        : width(size.width), height(size.height), cells(size.area(), fill) {}

    Size size() const { return {width, height}; }
    Rect bounds() const { return {0, 0, width, height}; }
    T& at(int x, int y) { return cells[index(x, y)]; }
    const T& at(int x, int y) const { return cells[index(x, y)]; }

    /// A place outside the grid gives the nearest cell.
    const T& clamped_at(int x, int y) const {
        return at(std::clamp(x, 0, width - 1), std::clamp(y, 0, height - 1));
    }
    bool operator==(const Grid&) const = default;

private:
    std::size_t index(int x, int y) const { return Size{width, y}.area() + static_cast<std::size_t>(x); }
};

} // namespace orrery
