#include "formats/media/image_ops.h"
#include "formats/media/indexed_png.h"
#include "formats/pack/builtin_sprites.h"
#include "pipeline/assets/art/builtin_art.h"
#include "pipeline/bake/console_drafts.h"
#include "pipeline/bake/steps.h"
#include "pipeline/project/loading/animations.h"
#include "pipeline/project/loading/font_sheets.h"
#include "pipeline/project/loading/rendered_sprites.h"
#include "pipeline/project/loading/sprites.h"

#include <tbb/parallel_for.h>

namespace orrery {
namespace {

/// Scales all frames by one factor, so that none is longer than `most_px` once trimmed. True if they shrank.
bool shrink_frames(std::vector<Sprite>& sprites, int most_px) {
    int longest_px = 0;
    for (const Sprite& sprite : sprites) {
        longest_px = std::max({longest_px, sprite.trim.width, sprite.trim.height});
    }
    if (longest_px <= most_px) {
        return false;
    }
    const auto scaled = [&](int px) { return px * most_px / longest_px; };
    for (Sprite& sprite : sprites) {
        sprite.image =
            shrunk_to_fit(sprite.image, std::max(1, scaled(std::max(sprite.trim.width, sprite.trim.height))));
        sprite.trim = {scaled(sprite.trim.x), scaled(sprite.trim.y), sprite.image.width, sprite.image.height};
        sprite.whole = {std::max(1, scaled(sprite.whole.width)), std::max(1, scaled(sprite.whole.height))};
    }
    return true;
}

IndexedImage part_of(const IndexedImage& whole, Rect area) {
    IndexedImage part{Grid<std::uint8_t>(area.size()), whole.palette};
    for (int y = 0; y < area.height; ++y) {
        std::copy_n(&whole.indices.at(area.x, area.y + y), area.width, &part.indices.at(0, y));
    }
    return part;
}

struct SpriteDrafts : PaletteGroup {
    std::vector<Animation> animations;
    Diagnostics problems;
};

/// Orrery's own game draws a sprite from one texture page. Another engine gets it whole, if VRAM can hold that.
bool fit_frames(std::vector<Sprite>& sprites, const Record& rule, bool is_external_engine, const Reporter& report) {
    const auto fits_vram = [](const Sprite& sprite) {
        return sprite.trim.width <= psx::vram_width && sprite.trim.height <= psx::vram_height;
    };
    if (rule.is_set(key::max_size)) {
        const int most_px = rule.integer(key::max_size);
        return shrink_frames(sprites, is_external_engine ? most_px : std::min(most_px, psx::page_side_texels));
    }
    if ((is_external_engine && std::ranges::all_of(sprites, fits_vram)) ||
        !shrink_frames(sprites, psx::page_side_texels)) {
        return false;
    }
    report.warning(
        "the sprite is {}scaled down to fit a texture page of 256 px; give it a 'max_size' under 'assets'",
        is_external_engine ? "larger than VRAM, so it is " : "");
    return true;
}

ConsolePicture picture_of(const Sprite& sprite, const std::string& id, const Record& rule) {
    return {.listed = list_frame(sprite, rule.number(key::scale)),
            .owner = "the sprite " + id,
            .path = fmt::format("sprites/{}.tim", sprite.name)};
}

/// Nothing unless the sprite's file is a TIM that needs no change.
std::optional<psx::Tim> usable_source_tim(const SpriteSet& set, const Record& rule, bool is_external_engine,
                                          StepInputs& inputs) {
    const std::string& path = set.sprites.front().source;
    if (extension_of(path) != ".tim" || set.sprites.size() > 1 ||
        sets_any(rule, {key::bpp, key::palette, key::max_size})) {
        return std::nullopt;
    }
    Diagnostics ignored;
    std::optional<psx::Tim> tim =
        psx::read_source_tim(inputs.read(path, ignored).value_or(Bytes()), Reporter(ignored, ""));
    const bool can_be_drawn =
        tim && (is_external_engine ||
                (psx::fits_a_page(tim->pixels.rect.width, tim->pixels.rect.height, tim->bits_per_pixel) &&
                 tim->is_indexed() == tim->clut.has_value()));
    return can_be_drawn ? tim : std::nullopt;
}

SpriteDrafts draft_sprite(const std::string& id, bool is_external_engine, StepInputs& inputs) {
    SpriteDrafts made{{inputs.rule(Referent::Sprite, id)}};
    const art::BuiltinArt* const builtin = art::find_builtin_art(id);
    std::optional<SpriteSet> set;
    if (builtin != nullptr && !inputs.path_of(Referent::Sprite, id)) {
        set = builtin_sprite_set(*builtin, shrunk_to_fit(builtin->draw(), builtin->console_size_px));
    } else if (builtin != nullptr || !made.rule.flag(key::desktop_only)) {
        set = load_sprite_set(id, inputs, made.problems);
    }
    if (!set) {
        return made;
    }
    const std::string path = set->sprites.front().source;
    if (builtin != nullptr && builtin->is_light && !made.rule.is_set(key::blend)) {
        made.rule.set(key::blend, "add");
    }
    if (const std::optional<psx::Tim> tim = usable_source_tim(*set, made.rule, is_external_engine, inputs)) {
        Sprite& whole = set->sprites.front();
        whole.trim = {0, 0, whole.whole.width, whole.whole.height};
        return {taken_as_it_is(picture_of(whole, id, made.rule), *tim, made.rule)};
    }
    const bool is_shrunk = fit_frames(set->sprites, made.rule, is_external_engine, Reporter(made.problems, path));
    const std::optional<Bytes> file = is_shrunk || path.empty() ? std::nullopt : inputs.read(path, made.problems);
    const std::optional<IndexedImage> indexed = file ? decode_indexed_png(*file) : std::nullopt;
    for (Sprite& sprite : set->sprites) {
        Draft& draft = made.drafts.emplace_back(Draft{picture_of(sprite, id, made.rule)});
        if (indexed && sprite.in_file.size() == sprite.image.size() &&
            indexed->indices.bounds().contains(sprite.in_file)) {
            draft.source.indexed = part_of(*indexed, sprite.in_file);
        }
        draft.source.image = std::move(sprite.image);
    }
    made.animations = std::move(set->animations);
    return made;
}

/// One TIM, and a picture with no TIM of its own for each letter in it.
void add_console_font(bool is_external_engine, StepInputs& inputs, ConsoleArt& art, StepResult& result) {
    const std::optional<FontSheets> font = console_font(inputs, is_external_engine, result.problems);
    result.is_repeatable = result.is_repeatable && font.has_value();
    if (!font) {
        return;
    }
    const Image& page = font->pages.front();
    const Sprite sheet{
        std::string(builtin::font.id), std::string(project_file_name), {}, page.bounds(), page.size()};
    const std::string path = fmt::format("sprites/{}.tim", sheet.name);
    art.pictures.push_back({.listed = list_frame(sheet, 1),
                            .owner = "the font",
                            .path = path,
                            .palette = path,
                            .tim = psx::write_tim(image_to_tim(page, 4, Dither::None))});
    for (const auto& [name, frame] : font->frames) {
        art.pictures.push_back({.listed = {name, sheet.source, frame}, .path = path});
    }
}

bool has_project_font(StepInputs& inputs) {
    return inputs.settings({key::font}).value(key::font) != project_table().field(key::font).fallback ||
           inputs.path_of(Referent::Sprite, std::string(builtin::font.id));
}

/// A set is a sheet, or some numbered files, or else the other tiles of one folder.
TileSets tile_sets_of(std::span<const std::string> ids, std::span<const SpriteDrafts> sprites, StepInputs& inputs) {
    TileSets sets;
    std::map<std::string, std::string> lone_tiles; // Paths by id.
    for (std::size_t index = 0; index < ids.size(); ++index) {
        for (const Draft& draft : sprites[index].drafts) {
            if (sprites[index].rule.flag(key::is_tiles) && sprites[index].drafts.size() == 1) {
                lone_tiles[ids[index]] = draft.picture.path;
            } else if (sprites[index].rule.flag(key::is_tiles)) {
                sets[ids[index]].push_back(draft.picture.path);
            }
        }
    }
    for (const auto& [name, members] : inputs.sprite_catalogue().numbered_animations) {
        for (const std::string& id : members) {
            if (const auto tile = lone_tiles.extract(id)) {
                sets[name].push_back(tile.mapped());
            }
        }
    }
    for (const auto& [id, path] : lone_tiles) {
        const std::string folder = to_text(fs::path(id).parent_path());
        sets[folder.empty() ? std::string(sprites_folder) : folder].push_back(path);
    }
    return sets;
}

StepResult bake_console_sprites(bool has_builtin_art, std::span<const std::string> models, StepInputs& inputs) {
    std::vector<std::string> ids = sprite_set_ids(inputs);
    std::erase_if(ids,
                  [&](const std::string& id) { return !has_builtin_art && !inputs.path_of(Referent::Sprite, id); });
    std::vector<SpriteDrafts> sprites(ids.size());
    tbb::parallel_for(std::size_t{0}, ids.size(), [&](std::size_t index) {
        SpriteDrafts& sprite = sprites[index] = draft_sprite(ids[index], !has_builtin_art, inputs);
        if (!sprite.drafts.empty() && !sprite.is_quantised && sprite.rule.text(key::palette).empty()) {
            sprite.quantise(); // Only pictures that share a palette have to wait in full colour.
        }
    });

    StepResult result;
    ConsoleArt art{.tile_sets = tile_sets_of(ids, sprites, inputs)};
    SpriteListing listing;
    listing.add(joined_animations(inputs));
    PaletteGroups groups;
    for (SpriteDrafts& sprite : sprites) {
        std::ranges::move(sprite.problems, std::back_inserter(result.problems));
        listing.add(sprite.animations);
        groups.add(std::move(static_cast<PaletteGroup&>(sprite)), result.problems);
    }
    for (const std::string& id : models) {
        result.is_repeatable =
            draft_console_model(id, inputs, groups, art, result.problems) && result.is_repeatable;
    }
    art.animations = std::move(listing.animations);
    std::move(groups).finish(art);
    if (has_builtin_art || has_project_font(inputs)) {
        add_console_font(!has_builtin_art, inputs, art, result);
    }
    result.facts = Facts::of(art);
    return result;
}

StepResult bake_console_rendered(const std::string& id, StepInputs& inputs) {
    constexpr RenderLimits console_limits{.side_px = 48, .frames = 16, .tile_px = 64};
    constexpr int most_side_px = 170; // Rings add half again, and a page has 256.
    const bool is_model = id.starts_with(model_sprite_prefix);
    PaletteGroup group{is_model ? inputs.rule(Referent::Model, id.substr(model_sprite_prefix.size()))
                                : inputs.rule(Referent::Sprite, without_seed(id))};
    StepResult result;
    if (group.rule.flag(key::desktop_only) && !id.starts_with("builtin/")) {
        return result;
    }
    const RenderLimits limits{
        group.rule.is_set(key::max_size) ? std::min(group.rule.integer(key::max_size), most_side_px)
                                         : console_limits.side_px,
        group.rule.is_set(key::frames) ? group.rule.integer(key::frame_count) : console_limits.frames,
        console_limits.tile_px};
    std::optional<RenderedSprite> rendered = render_sprite(id, limits, inputs, result.problems);
    result.is_repeatable = rendered.has_value();
    if (rendered) {
        for (Sprite& sprite : rendered->set.sprites) {
            group.drafts.push_back(
                {{.listed = list_frame(sprite, rendered->overhang),
                  .owner = is_model ? "the view from above of " + id.substr(model_sprite_prefix.size())
                                    : "the sprite " + id,
                  .path = fmt::format("{}-{}.tim", rendered_stem(id), group.drafts.size())},
                 {std::move(sprite.image)}});
        }
        SpriteListing listing;
        listing.add(rendered->set.animations);
        ConsoleArt art{.animations = std::move(listing.animations)};
        PaletteGroups groups;
        groups.add(std::move(group), result.problems);
        std::move(groups).finish(art);
        result.facts = Facts::of(art);
    }
    return result;
}

} // namespace

Step console_sprites_step(bool has_builtin_art, const std::vector<std::string>& palette_models) {
    return {
        .name = "sprites for psx",
        .settings = fmt::format("{}{:?}", has_builtin_art ? "" : "own engine",
                                fmt::format("{}", fmt::join(palette_models, "\n"))),
        .run = [=](StepInputs& inputs) { return bake_console_sprites(has_builtin_art, palette_models, inputs); }};
}

Step console_rendered_step(const std::string& id) {
    return {.name = fmt::format("frames of {} for psx", id),
            .run = [id](StepInputs& inputs) { return bake_console_rendered(id, inputs); }};
}

} // namespace orrery
