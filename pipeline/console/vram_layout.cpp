#include "pipeline/console/vram_layout.h"

#include "formats/psx/tim.h"
#include "pipeline/atlas/rect_packer.h"

#include <algorithm>
#include <numeric>

namespace orrery {
namespace {

int round_up(int value, int step) {
    return (value + step - 1) / step * step;
}

Size pixel_halfwords(const TextureShape& shape) {
    return {psx::padded_width_halfwords(shape.size_px, shape.bits_per_pixel), shape.size_px.height};
}

int clut_entries(const TextureShape& shape) {
    return shape.bits_per_pixel <= 8 ? 1 << shape.bits_per_pixel : 0;
}

psx::VramRect to_vram(const Rect& rect) {
    return {rect.x, rect.y, rect.width, rect.height};
}

/// No texture may cross y = 256, so the two rows of pages are separate areas.
RectPacker free_vram() {
    constexpr int left = frame_buffers.width;
    constexpr int row = psx::page_side_texels;
    return RectPacker({{left, 0, psx::vram_width - left, row},
                       {left, row, surfaces_pixels.x - left, surfaces_clut.y - row},
                       {left, row, psx::vram_width - left, surfaces_pixels.y - row},
                       {0, frame_buffers.height, surfaces_pixels.x, surfaces_clut.y - frame_buffers.height}});
}

} // namespace

std::size_t TextureShape::halfwords() const {
    return pixel_halfwords(*this).area() + static_cast<std::size_t>(clut_entries(*this));
}

std::optional<std::vector<TexturePlace>> place_in_vram(std::span<const TextureShape> shapes) {
    std::vector<std::size_t> order(shapes.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::stable_sort(order, std::greater{}, [&](std::size_t index) {
        const Size size = pixel_halfwords(shapes[index]);
        return std::pair(size.height, size.width);
    });

    RectPacker packer = free_vram();
    std::vector<TexturePlace> places(shapes.size());
    for (const std::size_t index : order) {
        const Size size = pixel_halfwords(shapes[index]);
        const int page_halfwords = psx::page_side_texels * shapes[index].bits_per_pixel / 16;
        const std::optional<Rect> rect = packer.place(size, [&](int x) {
            return x % psx::page_step_x + size.width <= page_halfwords ? x : round_up(x, psx::page_step_x);
        });
        if (!rect) {
            return std::nullopt;
        }
        places[index].pixels = to_vram(*rect);
    }
    // The long CLUTs go first, while there are still long gaps.
    std::ranges::stable_sort(order, std::greater{}, [&](std::size_t index) { return clut_entries(shapes[index]); });
    for (const std::size_t index : order) {
        if (const int entries = clut_entries(shapes[index]); entries > 0) {
            const std::optional<Rect> rect =
                packer.place({entries, 1}, [](int x) { return round_up(x, psx::clut_step_x); });
            if (!rect) {
                return std::nullopt;
            }
            places[index].clut = to_vram(*rect);
        }
    }
    return places;
}

} // namespace orrery
