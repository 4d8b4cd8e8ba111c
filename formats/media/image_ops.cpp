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
    int left = image.width;
    int top = image.height;
    int right = 0;
    int bottom = 0;
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            if (image.at(x, y).a != 0) {
                left = std::min(left, x);
                top = std::min(top, y);
                right = std::max(right, x + 1);
                bottom = y + 1;
            }
        }
    }
    return right == 0 ? Rect{0, 0, 1, 1} : Rect{left, top, right - left, bottom - top};
}

Image cropped(const Image& image, Rect area) {
    Image part(area.size());
    for (int y = 0; y < area.height; ++y) {
        std::copy_n(&image.at(area.x, area.y + y), area.width, &part.at(0, y));
    }
    return part;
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
