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
                       {left, row, surfaces_pixels.x - left, row},
                       {left, row, psx::vram_width - left, surfaces_pixels.y - row},
                       {0, frame_buffers.height, surfaces_pixels.x, surfaces_clut.y - frame_buffers.height}});
}

std::optional<Rect> place_item(RectPacker& packer, const VramItem& item) {
    if (!item.bits_per_pixel) {
        return packer.place(item.halfwords, [](int x) { return round_up(x, psx::clut_step_x); });
    }
    const int page_halfwords = psx::page_side_texels * *item.bits_per_pixel / 16;
    return packer.place(item.halfwords, [&](int x) {
        return x % psx::page_step_x + item.halfwords.width <= page_halfwords ? x : round_up(x, psx::page_step_x);
    });
}

bool share_a_group(const VramItem& first, const VramItem& second) {
    return std::ranges::any_of(second.groups, [&](std::size_t group) { return first.groups.contains(group); });
}

} // namespace

bool check_clut_place(const psx::VramRect& clut, const psx::VramRect& pixels, const Reporter& report) {
    std::string_view fault;
    if (!clut.is_inside_vram()) {
        fault = "leaves VRAM, which is 1024 x 512";
    } else if (clut.x % psx::clut_step_x != 0) {
        fault = "cannot be addressed, as its x is no multiple of 16";
    } else if (clut.overlaps(pixels)) {
        fault = "overlaps the image";
    } else {
        return true;
    }
    report.error("at {},{} the CLUT, {} halfwords long, {}; change --clut", clut.x, clut.y, clut.width, fault);
    return false;
}

std::size_t TextureShape::halfwords() const {
    return pixel_halfwords(*this).area() + static_cast<std::size_t>(clut_entries(*this));
}

std::vector<std::optional<psx::VramRect>> place_in_vram(std::span<const VramItem> items) {
    // The most widely shared go first, and of those the tallest.
    std::vector<std::size_t> order(items.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::stable_sort(order, std::greater{}, [&](std::size_t index) {
        const VramItem& item = items[index];
        return std::tuple<std::size_t, const std::set<std::size_t>&, int, int>(
            item.groups.size(), item.groups, item.halfwords.height, item.halfwords.width);
    });

    std::vector<std::optional<psx::VramRect>> places(items.size());
    RectPacker packer = free_vram();
    const VramItem* previous = nullptr;
    for (const std::size_t index : order) {
        const VramItem& item = items[index];
        if (previous != nullptr && previous->groups != item.groups) {
            packer = free_vram();
            for (std::size_t other = 0; other < items.size(); ++other) {
                if (const std::optional<psx::VramRect>& taken = places[other];
                    taken && share_a_group(items[other], item)) {
                    packer.occupy({taken->x, taken->y, taken->width, taken->height});
                }
            }
        }
        if (const std::optional<Rect> rect = place_item(packer, item)) {
            places[index] = to_vram(*rect);
        }
        previous = &item;
    }
    return places;
}

std::optional<std::vector<TexturePlace>> place_in_vram(std::span<const TextureShape> shapes) {
    std::vector<VramItem> items;
    for (const TextureShape& shape : shapes) {
        items.push_back({pixel_halfwords(shape), shape.bits_per_pixel});
        if (clut_entries(shape) > 0) {
            items.push_back({{clut_entries(shape), 1}});
        }
    }
    const std::vector<std::optional<psx::VramRect>> rects = place_in_vram(items);
    if (std::ranges::count(rects, std::optional<psx::VramRect>()) > 0) {
        return std::nullopt;
    }
    std::vector<TexturePlace> places;
    auto next = rects.begin();
    for (const TextureShape& shape : shapes) {
        places.emplace_back().pixels = **next++;
        places.back().clut = clut_entries(shape) > 0 ? **next++ : psx::VramRect{};
    }
    return places;
}

} // namespace orrery
