#include "pipeline/atlas/atlas.h"

#include "formats/media/image_ops.h"
#include "pipeline/atlas/rect_packer.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <cmath>

namespace orrery {
namespace {

/// A sprite with its extrusion, and the padding on its right and bottom.
struct Slot {
    std::size_t sprite = 0;
    Rect rect;
};

struct PageLayout {
    std::vector<Slot> placed;
    std::vector<Slot> left_over;
    Size extent;
};

PageLayout fill_page(const std::vector<Slot>& slots, Size room) {
    RectPacker packer({{0, 0, room.width, room.height}});
    PageLayout layout;
    for (const Slot& slot : slots) {
        if (const std::optional<Rect> rect = packer.place(slot.rect.size())) {
            layout.placed.push_back({slot.sprite, *rect});
            layout.extent = {std::max(layout.extent.width, rect->right()),
                             std::max(layout.extent.height, rect->bottom())};
        } else {
            layout.left_over.push_back(slot);
        }
    }
    return layout;
}

/// Tries widths around that of a square, and keeps the smallest page that takes everything. Failing that, it fills
/// a page of the largest size.
PageLayout best_page(const std::vector<Slot>& slots, int largest_side) {
    constexpr std::size_t many_sprites = 2'000;
    const std::size_t trials = slots.size() > many_sprites ? 4 : 32;

    double area = 0;
    int widest = 0;
    for (const Slot& slot : slots) {
        area += static_cast<double>(slot.rect.size().area());
        widest = std::max(widest, slot.rect.width);
    }
    if (std::sqrt(area) > largest_side) {
        return fill_page(slots, {largest_side, largest_side});
    }
    std::vector<PageLayout> layouts(trials + 1);
    tbb::parallel_for(std::size_t{0}, layouts.size(), [&](std::size_t trial) {
        const double width =
            trial == 0 ? largest_side
                       : std::sqrt(area) * (0.76 + 0.64 * static_cast<double>(trial) / static_cast<double>(trials));
        layouts[trial] =
            fill_page(slots, {std::clamp(static_cast<int>(width), widest, largest_side), largest_side});
    });
    return *std::ranges::min_element(layouts, {}, [](const PageLayout& layout) {
        const auto [shorter, longer] = std::minmax(layout.extent.width, layout.extent.height);
        return std::tuple(layout.left_over.size(), longer > 2 * shorter, layout.extent.area());
    });
}

void paint_sprite(Image& page, const Image& image, Rect rect, int extrude_px) {
    for (int y = -extrude_px; y < rect.height + extrude_px; ++y) {
        for (int x = -extrude_px; x < rect.width + extrude_px; ++x) {
            page.at(rect.x + x, rect.y + y) =
                image.at(std::clamp(x, 0, rect.width - 1), std::clamp(y, 0, rect.height - 1));
        }
    }
}

} // namespace

Sprite trimmed_sprite(std::string name, std::string source, const Image& whole) {
    const Rect trim = visible_bounds(whole);
    return {std::move(name), std::move(source), cropped(whole, trim), trim, whole.size()};
}

std::optional<Atlas> pack_atlas(std::span<const Sprite> sprites, const AtlasSettings& settings,
                                Diagnostics& problems) {
    const int margin = 2 * settings.extrude_px + settings.padding_px;
    const int largest_side = settings.max_size_px + settings.padding_px;
    std::vector<Slot> slots;
    for (std::size_t index = 0; index < sprites.size(); ++index) {
        const Image& image = sprites[index].image;
        if (std::max(image.width, image.height) + margin <= largest_side) {
            slots.push_back({index, {0, 0, image.width + margin, image.height + margin}});
        } else {
            Reporter(problems, sprites[index].source)
                .error("the sprite needs {} x {} px even when trimmed, and an atlas page has at most {} a side; "
                       "scale it down",
                       image.width + 2 * settings.extrude_px, image.height + 2 * settings.extrude_px,
                       settings.max_size_px);
        }
    }
    if (slots.size() < sprites.size()) {
        return std::nullopt;
    }
    std::ranges::stable_sort(slots, std::greater{},
                             [](const Slot& slot) { return std::pair(slot.rect.height, slot.rect.width); });

    Atlas atlas{.frames = std::vector<Frame>(sprites.size())};
    while (!slots.empty()) {
        PageLayout layout = best_page(slots, largest_side);
        Image& page = atlas.pages.emplace_back(
            Size{layout.extent.width - settings.padding_px, layout.extent.height - settings.padding_px});
        for (const Slot& slot : layout.placed) {
            const Image& image = sprites[slot.sprite].image;
            const Rect rect{slot.rect.x + settings.extrude_px, slot.rect.y + settings.extrude_px, image.width,
                            image.height};
            paint_sprite(page, image, rect, settings.extrude_px);
            atlas.frames[slot.sprite] = {atlas.pages.size() - 1, rect};
        }
        slots = std::move(layout.left_over);
    }
    return atlas;
}

} // namespace orrery
