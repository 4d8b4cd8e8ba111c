#pragma once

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
    T& at(int x, int y) { return cells[index(x, y)]; }
    const T& at(int x, int y) const { return cells[index(x, y)]; }

    bool operator==(const Grid&) const = default;

private:
    std::size_t index(int x, int y) const { return Size{width, y}.area() + static_cast<std::size_t>(x); }
};

} // namespace orrery
