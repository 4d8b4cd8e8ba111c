#include "pipeline/assets/atlas/atlas.h"

#include "formats/media/image_ops.h"
#include "pipeline/assets/atlas/page_groups.h"

#include <bit>
#include <map>
#include <numeric>

namespace orrery {
namespace {

/// Maps each sprite to the first that has the same pixels.
std::vector<std::size_t> first_copies(std::span<const SpriteOutline> sprites) {
    std::map<std::tuple<int, int, std::string_view>, std::size_t> seen;
    std::vector<std::size_t> firsts(sprites.size());
    for (std::size_t index = 0; index < sprites.size(); ++index) {
        const auto& [size, content] = sprites[index];
        firsts[index] = seen.try_emplace({size.width, size.height, content}, index).first->second;
    }
    return firsts;
}

int page_side_px(const AtlasSettings& settings) {
    return settings.power_of_two ? static_cast<int>(std::bit_floor(static_cast<unsigned>(settings.max_size_px)))
                                 : settings.max_size_px;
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

bool check_sprites_fit(std::span<const Sprite> sprites, const AtlasSettings& settings, Diagnostics& problems) {
    bool do_all_fit = true;
    for (const Sprite& sprite : sprites) {
        const Rect needed = sprite.image.bounds().grown(settings.extrude_px);
        if (std::max(needed.width, needed.height) > page_side_px(settings)) {
            Reporter(problems, sprite.source)
                .error("the sprite needs {} x {} px{}, and an atlas page has at most {} a side; scale it down",
                       needed.width, needed.height,
                       visible_bounds(sprite.image) == sprite.image.bounds() ? " even when trimmed" : "",
                       page_side_px(settings));
            do_all_fit = false;
        }
    }
    return do_all_fit;
}

std::vector<SpriteGroup> groups_of(std::span<const Animation> animations, std::span<const Sprite> sprites) {
    std::map<std::string_view, std::size_t> index_of;
    for (std::size_t index = 0; index < sprites.size(); ++index) {
        index_of[sprites[index].name] = index;
    }
    std::vector<SpriteGroup> groups;
    for (const Animation& animation : animations) {
        SpriteGroup& group = groups.emplace_back();
        for (const Animation::Step& step : animation.steps) {
            if (const auto found = index_of.find(step.sprite); found != index_of.end()) {
                group.push_back(found->second);
            }
        }
    }
    return groups;
}

bool is_on_one_page(const SpriteGroup& group, std::span<const Frame> frames) {
    return std::ranges::all_of(group,
                               [&](std::size_t sprite) { return frames[sprite].page == frames[group[0]].page; });
}

PageLayout lay_out_atlas(std::span<const SpriteOutline> sprites, const AtlasSettings& settings,
                         std::span<const SpriteGroup> groups) {
    std::vector<std::size_t> stand_in(sprites.size());
    std::iota(stand_in.begin(), stand_in.end(), 0);
    if (settings.merge_duplicates) {
        stand_in = first_copies(sprites);
    }
    std::vector<Size> sizes;
    for (const SpriteOutline& sprite : sprites) {
        sizes.push_back(
            {sprite.size.width + 2 * settings.extrude_px, sprite.size.height + 2 * settings.extrude_px});
    }
    PageLayout layout = lay_out_groups(sizes, stand_in, groups,
                                       {page_side_px(settings), settings.padding_px, settings.power_of_two});
    for (Frame& frame : layout.frames) {
        frame.rect = frame.rect.grown(-settings.extrude_px);
    }
    return layout;
}

std::optional<Atlas> pack_atlas(std::span<const Sprite> sprites, const AtlasSettings& settings,
                                Diagnostics& problems, std::span<const SpriteGroup> groups) {
    if (!check_sprites_fit(sprites, settings, problems)) {
        return std::nullopt;
    }
    std::vector<SpriteOutline> outlines;
    for (const Sprite& sprite : sprites) {
        outlines.push_back({sprite.image.size(), as_text(bytes_of<Rgba>(sprite.image.cells))});
    }
    const PageLayout layout = lay_out_atlas(outlines, settings, groups);

    Atlas atlas{.frames = layout.frames, .png_effort = settings.png_effort};
    for (const Size size : layout.pages) {
        atlas.pages.emplace_back(size);
    }
    for (std::size_t index = 0; index < sprites.size(); ++index) {
        const auto& [page, rect] = atlas.frames[index];
        paint_sprite(atlas.pages[page], sprites[index].image, rect, settings.extrude_px);
    }
    return atlas;
}

} // namespace orrery
