#include "pipeline/atlas/atlas.h"

#include "formats/media/image_ops.h"
#include "pipeline/atlas/page_layout.h"

#include <bit>
#include <map>
#include <numeric>

namespace orrery {
namespace {

/// For each sprite, the first that has the same pixels.
std::vector<std::size_t> first_copies(std::span<const Sprite> sprites) {
    std::map<std::tuple<int, int, std::string_view>, std::size_t> seen;
    std::vector<std::size_t> firsts(sprites.size());
    for (std::size_t index = 0; index < sprites.size(); ++index) {
        const Image& image = sprites[index].image;
        const std::string_view pixels(reinterpret_cast<const char*>(image.cells.data()),
                                      image.cells.size() * sizeof(Rgba));
        firsts[index] = seen.try_emplace({image.width, image.height, pixels}, index).first->second;
    }
    return firsts;
}

bool check_sprites_fit(std::span<const Sprite> sprites, int extrude_px, int page_side_px, Diagnostics& problems) {
    bool do_all_fit = true;
    for (const Sprite& sprite : sprites) {
        const Rect needed = sprite.image.bounds().grown(extrude_px);
        if (std::max(needed.width, needed.height) > page_side_px) {
            Reporter(problems, sprite.source)
                .error("the sprite needs {} x {} px{}, and an atlas page has at most {} a side; scale it down",
                       needed.width, needed.height,
                       visible_bounds(sprite.image) == sprite.image.bounds() ? " even when trimmed" : "",
                       page_side_px);
            do_all_fit = false;
        }
    }
    return do_all_fit;
}

void paint_sprite(Image& page, const Image& image, Rect rect, int extrude_px) {
    for (int y = -extrude_px; y < rect.height + extrude_px; ++y) {
        const Rgba* const row = &image.clamped_at(0, y);
        Rgba* out = &page.at(rect.x - extrude_px, rect.y + y);
        out = std::fill_n(out, extrude_px, row[0]);
        out = std::copy_n(row, rect.width, out);
        std::fill_n(out, extrude_px, row[rect.width - 1]);
    }
}

} // namespace

Sprite trimmed_sprite(std::string name, std::string source, const Image& whole) {
    const Rect trim = visible_bounds(whole);
    return {std::move(name), std::move(source), cropped(whole, trim), trim, whole.size(), trim};
}

std::optional<Atlas> pack_atlas(std::span<const Sprite> sprites, const AtlasSettings& settings,
                                Diagnostics& problems) {
    const int page_side_px = settings.power_of_two
                                 ? static_cast<int>(std::bit_floor(static_cast<unsigned>(settings.max_size_px)))
                                 : settings.max_size_px;
    if (!check_sprites_fit(sprites, settings.extrude_px, page_side_px, problems)) {
        return std::nullopt;
    }
    std::vector<std::size_t> stand_in(sprites.size());
    std::iota(stand_in.begin(), stand_in.end(), 0);
    if (settings.merge_duplicates) {
        stand_in = first_copies(sprites);
    }
    std::vector<std::size_t> painted;
    std::vector<Size> sizes;
    for (std::size_t index = 0; index < sprites.size(); ++index) {
        if (stand_in[index] == index) {
            painted.push_back(index);
            sizes.push_back(sprites[index].image.bounds().grown(settings.extrude_px).size());
        }
    }
    const PageLayout layout = lay_out_pages(sizes, {page_side_px, settings.padding_px, settings.power_of_two});

    Atlas atlas{.frames = std::vector<Frame>(sprites.size()), .png_effort = settings.png_effort};
    atlas.pages.reserve(layout.pages.size());
    for (const Size size : layout.pages) {
        atlas.pages.emplace_back(size);
    }
    for (std::size_t item = 0; item < painted.size(); ++item) {
        const Frame frame{layout.places[item].page, layout.places[item].rect.grown(-settings.extrude_px)};
        paint_sprite(atlas.pages[frame.page], sprites[painted[item]].image, frame.rect, settings.extrude_px);
        atlas.frames[painted[item]] = frame;
    }
    for (std::size_t index = 0; index < sprites.size(); ++index) {
        atlas.frames[index] = atlas.frames[stand_in[index]];
    }
    return atlas;
}

} // namespace orrery
