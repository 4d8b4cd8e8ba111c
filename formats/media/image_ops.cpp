#include "formats/media/image_ops.h"

#include <glm/common.hpp>
#include <glm/vec3.hpp>

#include <algorithm>

namespace orrery {
namespace {

struct Extent {
    double from = 0;
    double to = 0;

    double overlap_with_pixel(int pixel) const { return std::min(to, pixel + 1.0) - std::max<double>(from, pixel); }
};

Rgba average_over(const Image& image, Extent across, Extent down) {
    glm::dvec3 colour{0};
    double coverage = 0;
    for (int y = static_cast<int>(down.from); y < down.to && y < image.height; ++y) {
        for (int x = static_cast<int>(across.from); x < across.to && x < image.width; ++x) {
            const Rgba pixel = image.at(x, y);
            const double weight = across.overlap_with_pixel(x) * down.overlap_with_pixel(y) * pixel.a;
            colour += glm::dvec3(pixel.r, pixel.g, pixel.b) * weight;
            coverage += weight;
        }
    }
    if (coverage <= 0) {
        return {};
    }
    const auto channel = [](double value) { return static_cast<std::uint8_t>(std::lround(value)); };
    colour /= coverage;
    const double area = (across.to - across.from) * (down.to - down.from);
    return {channel(colour.r), channel(colour.g), channel(colour.b), channel(coverage / area)};
}

} // namespace

Rect visible_bounds(const Image& image) {
    return visible_bounds(image, image.bounds());
}

Rect visible_bounds(const Image& image, Rect area) {
    const auto is_visible = [](Rgba pixel) { return pixel.a != 0; };
    Rect bounds;
    for (int y = area.y; y < area.bottom(); ++y) {
        const std::span row(&image.at(area.x, y), static_cast<std::size_t>(area.width));
        const auto first = std::ranges::find_if(row, is_visible);
        if (first != row.end()) {
            const auto end = std::find_if(row.rbegin(), row.rend(), is_visible).base();
            bounds = bounds.united(
                {area.x + static_cast<int>(first - row.begin()), y, static_cast<int>(end - first), 1});
        }
    }
    return bounds.is_empty() ? Rect{area.x, area.y, 1, 1} : bounds;
}

bool is_wholly_clear(const Image& image) {
    return std::ranges::all_of(image.cells, [](Rgba pixel) { return pixel.a == 0; });
}

void make_opaque(Image& image) {
    for (Rgba& pixel : image.cells) {
        pixel.a = 255;
    }
}

Image cropped(const Image& image, Rect area) {
    Image part(area.size());
    for (int y = 0; y < area.height; ++y) {
        std::copy_n(&image.at(area.x, area.y + y), area.width, &part.at(0, y));
    }
    return part;
}

void paste(Image& image, const Image& part, int x, int y) {
    for (int row = 0; row < part.height; ++row) {
        std::copy_n(&part.at(0, row), part.width, &image.at(x, y + row));
    }
}

Image shrunk_to_fit(const Image& image, int longest_side_px) {
    const int longest = std::max(image.width, image.height);
    if (longest <= longest_side_px) {
        return image;
    }
    const auto shrink = [&](int side) { return std::max(1, (side * longest_side_px + longest / 2) / longest); };
    Image small({shrink(image.width), shrink(image.height)});
    const double step_x = static_cast<double>(image.width) / small.width;
    const double step_y = static_cast<double>(image.height) / small.height;
    for (int y = 0; y < small.height; ++y) {
        for (int x = 0; x < small.width; ++x) {
            small.at(x, y) = average_over(image, {x * step_x, (x + 1) * step_x}, {y * step_y, (y + 1) * step_y});
        }
    }
    return small;
}

} // namespace orrery
