#include "pipeline/console/vram_layout.h"

#include "formats/psx/tim.h"
#include "pipeline/console/rect_packer.h"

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

/// A texture within a page may not cross y = 256, so for those the two rows of pages are separate areas.
RectPacker free_vram(std::span<const VramArea> taken, bool spans_pages) {
    constexpr int row = psx::page_side_texels;
    RectPacker packer(spans_pages
                          ? std::vector<Rect>{{0, 0, psx::vram_width, psx::vram_height}}
                          : std::vector<Rect>{{0, 0, psx::vram_width, row}, {0, row, psx::vram_width, row}});
    for (const auto& [name, rect] : taken) {
        packer.occupy({rect.x, rect.y, rect.width, rect.height});
    }
    return packer;
}

std::optional<Rect> place_item(RectPacker& packer, const VramItem& item, Fit fit) {
    if (!item.bits_per_pixel) {
        return packer.place(item.halfwords, fit, [](int x) { return round_up(x, psx::clut_step_x); });
    }
    if (item.spans_pages()) {
        return packer.place(item.halfwords, fit, [](int x) { return round_up(x, psx::page_step_x); });
    }
    const int page_halfwords = psx::page_side_texels * *item.bits_per_pixel / 16;
    return packer.place(item.halfwords, fit, [&](int x) {
        return x % psx::page_step_x + item.halfwords.width <= page_halfwords ? x : round_up(x, psx::page_step_x);
    });
}

using VramPlaces = std::vector<std::optional<psx::VramRect>>;

VramPlaces grant_wishes(std::span<const VramItem> items, std::span<const VramArea> taken) {
    VramPlaces places(items.size());
    std::vector<std::size_t> granted;
    for (const VramItem::Hold hold :
         {VramItem::Hold::Pinned, VramItem::Hold::Locked, VramItem::Hold::Stated, VramItem::Hold::Loose}) {
        for (std::size_t index = 0; index < items.size(); ++index) {
            const VramItem& item = items[index];
            if (!item.wanted || item.hold != hold) {
                continue;
            }
            const psx::VramRect rect = item.rect_at(*item.wanted);
            const auto is_in_the_way = [&](std::size_t other) {
                return places[other]->overlaps(rect) && are_loaded_together(items[other].groups, item.groups);
            };
            if (fault_of_place(rect, item.bits_per_pixel, taken).empty() &&
                std::ranges::none_of(granted, is_in_the_way)) {
                places[index] = rect;
                granted.push_back(index);
            }
        }
    }
    return places;
}

VramPlaces pack_items(std::span<const VramItem> items, std::span<const VramArea> taken, Fit fit) {
    // Pictures of several pages go first, then the most widely shared, and of those the tallest. A snug fit leaves
    // no long strips, so there the long CLUTs go before the pictures.
    std::vector<std::size_t> order(items.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::stable_sort(order, std::greater{}, [&](std::size_t index) {
        const VramItem& item = items[index];
        const bool is_early =
            fit == Fit::BestShortSide && !item.bits_per_pixel && item.halfwords.width > psx::clut_step_x;
        return std::tuple<bool, std::size_t, const std::set<std::size_t>&, bool, int, int>(
            item.spans_pages(), item.groups.size(), item.groups, is_early, item.halfwords.height,
            item.halfwords.width);
    });

    VramPlaces places = grant_wishes(items, taken);
    std::erase_if(order, [&](std::size_t index) { return places[index].has_value(); });
    RectPacker packer({});
    const VramItem* previous = nullptr;
    for (const std::size_t index : order) {
        const VramItem& item = items[index];
        if (previous == nullptr || previous->groups != item.groups ||
            previous->spans_pages() != item.spans_pages()) {
            packer = free_vram(taken, item.spans_pages());
            for (std::size_t other = 0; other < items.size(); ++other) {
                if (const std::optional<psx::VramRect>& rect = places[other];
                    rect && are_loaded_together(items[other].groups, item.groups)) {
                    packer.occupy({rect->x, rect->y, rect->width, rect->height});
                }
            }
        }
        if (const std::optional<Rect> rect = place_item(packer, item, fit)) {
            places[index] = to_vram(*rect);
        }
        previous = &item;
    }
    return places;
}

std::ptrdiff_t count_unplaced(const VramPlaces& places) {
    return std::ranges::count(places, std::optional<psx::VramRect>());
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

bool are_loaded_together(const std::set<std::size_t>& groups, const std::set<std::size_t>& other_groups) {
    return groups.empty() || other_groups.empty() ||
           std::ranges::any_of(groups, [&](std::size_t group) { return other_groups.contains(group); });
}

std::string fault_of_place(const psx::VramRect& rect, std::optional<int> bits_per_pixel,
                           std::span<const VramArea> taken) {
    if (!rect.is_inside_vram()) {
        return "leaves VRAM, which is 1024 x 512";
    }
    if (!bits_per_pixel && rect.x % psx::clut_step_x != 0) {
        return "cannot be addressed, as its x is no multiple of 16";
    }
    if (bits_per_pixel && psx::fits_a_page(rect.width, rect.height, *bits_per_pixel) &&
        !psx::is_within_page(rect, *bits_per_pixel)) {
        return "crosses the edge of its texture page";
    }
    const auto other = std::ranges::find_if(taken, [&](const VramArea& area) { return area.rect.overlaps(rect); });
    return other != taken.end() ? "overlaps " + other->name : "";
}

VramPlaces place_in_vram(std::span<const VramItem> items, std::span<const VramArea> taken) {
    VramPlaces plain = pack_items(items, taken, Fit::TopLeft);
    if (count_unplaced(plain) == 0) {
        return plain;
    }
    VramPlaces snug = pack_items(items, taken, Fit::BestShortSide);
    return count_unplaced(snug) < count_unplaced(plain) ? std::move(snug) : std::move(plain);
}

std::optional<std::vector<TexturePlace>> place_in_vram(std::span<const TextureShape> shapes) {
    std::vector<VramItem> items;
    for (const TextureShape& shape : shapes) {
        items.push_back({pixel_halfwords(shape), shape.bits_per_pixel});
        if (clut_entries(shape) > 0) {
            items.push_back({{clut_entries(shape), 1}});
        }
    }
    const std::vector<VramArea> taken{{"", frame_buffers}, {"", surfaces_pixels}, {"", surfaces_clut}};
    const VramPlaces rects = place_in_vram(items, taken);
    if (count_unplaced(rects) > 0) {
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
