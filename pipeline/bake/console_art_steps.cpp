#include "formats/baked/layout.h"
#include "formats/media/image_ops.h"
#include "formats/media/indexed_png.h"
#include "formats/pack/builtin_sprites.h"
#include "pipeline/assets/art/builtin_art.h"
#include "pipeline/assets/model/simplify.h"
#include "pipeline/assets/palette/image_to_tim.h"
#include "pipeline/bake/steps.h"
#include "pipeline/console/model_to_tmd.h"
#include "pipeline/project/loading/animations.h"
#include "pipeline/project/loading/font_sheets.h"
#include "pipeline/project/loading/models.h"
#include "pipeline/project/loading/rendered_sprites.h"
#include "pipeline/project/loading/sprites.h"

#include <tbb/parallel_for.h>
#include <tbb/parallel_for_each.h>

namespace orrery {
namespace {

/// A picture on its way to being a TIM.
struct Draft {
    ConsolePicture picture;
    TimSource source;
};

/// Pictures that share a palette. The first rule sets their depth, dither and blending.
struct PaletteGroup {
    Record rule = Record(project_table());
    std::vector<Draft> drafts;
    bool is_quantised = false;
};

void quantise(PaletteGroup& group) {
    const Record& rule = group.rule;
    const int blend = static_cast<int>(
        index_of_choice(rule, key::blend)); // Past "none", they are in the order of the console's modes.
    TimSettings settings{.dither = static_cast<Dither>(index_of_choice(rule, key::dither)),
                         .translucency = static_cast<Translucency>(std::min(blend, 2))};
    std::vector<TimSource> sources;
    std::ranges::transform(group.drafts, std::back_inserter(sources),
                           [](Draft& draft) { return std::move(draft.source); });
    settings.bits_per_pixel = rule.text(key::bpp) == "auto"
                                  ? std::min(8, lossless_depth(sources, settings.translucency))
                                  : std::stoi(rule.text(key::bpp));
    const std::vector<psx::Tim> tims = images_to_tims(sources, settings);
    for (std::size_t index = 0; index < tims.size(); ++index) {
        ConsolePicture& picture = group.drafts[index].picture;
        picture.palette = group.drafts.front().picture.path;
        picture.blend_mode = std::max(blend - 1, 0);
        picture.listed.frame.is_blended = blend > 0 ? 1 : 0;
        picture.tim = psx::write_tim(tims[index]);
    }
    group.is_quantised = true;
}

void add_pictures(std::vector<PaletteGroup> groups, ConsoleArt& art) {
    tbb::parallel_for_each(groups, [](PaletteGroup& group) {
        if (!group.is_quantised) {
            quantise(group);
        }
    });
    for (PaletteGroup& group : groups) {
        for (Draft& draft : group.drafts) {
            art.pictures.push_back(std::move(draft.picture));
        }
    }
}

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

SpriteDrafts draft_sprite(const std::string& id, StepInputs& inputs) {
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
    const bool is_shrunk = shrink_frames(set->sprites, made.rule.integer(key::max_size));
    if (is_shrunk && !made.rule.is_set(key::max_size)) {
        Reporter(made.problems, path)
            .warning(
                "the sprite is scaled down to fit a texture page of 256 px; give it a 'max_size' under 'assets'");
    }
    const std::optional<Bytes> file = is_shrunk || path.empty() ? std::nullopt : inputs.read(path, made.problems);
    const std::optional<IndexedImage> indexed = file ? decode_indexed_png(*file) : std::nullopt;
    for (Sprite& sprite : set->sprites) {
        Draft& draft = made.drafts.emplace_back(Draft{{.listed = list_frame(sprite, made.rule.number(key::scale)),
                                                       .owner = "the sprite " + id,
                                                       .path = fmt::format("sprites/{}.tim", sprite.name)}});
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
void add_console_font(StepInputs& inputs, ConsoleArt& art, StepResult& result) {
    const std::optional<FontSheets> font = console_font(inputs, result.problems);
    result.is_repeatable = font.has_value();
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

StepResult bake_console_sprites(bool has_builtin_art, StepInputs& inputs) {
    std::vector<std::string> ids = sprite_set_ids(inputs);
    std::erase_if(ids,
                  [&](const std::string& id) { return !has_builtin_art && !inputs.path_of(Referent::Sprite, id); });
    std::vector<SpriteDrafts> sprites(ids.size());
    tbb::parallel_for(std::size_t{0}, ids.size(), [&](std::size_t index) {
        SpriteDrafts& sprite = sprites[index] = draft_sprite(ids[index], inputs);
        if (!sprite.drafts.empty() && sprite.rule.text(key::palette).empty()) {
            quantise(sprite); // Only pictures that share a palette have to wait in full colour.
        }
    });

    StepResult result;
    SpriteListing listing;
    listing.add(joined_animations(inputs));
    std::vector<PaletteGroup> groups;
    std::map<std::string, std::size_t> shared_groups;
    for (SpriteDrafts& sprite : sprites) {
        std::ranges::move(sprite.problems, std::back_inserter(result.problems));
        listing.add(sprite.animations);
        if (sprite.drafts.empty()) {
            continue;
        }
        const std::string& palette = sprite.rule.text(key::palette);
        const std::size_t group =
            palette.empty() ? groups.size() : shared_groups.emplace(palette, groups.size()).first->second;
        if (group == groups.size()) {
            groups.push_back({.rule = sprite.rule, .is_quantised = sprite.is_quantised});
        }
        for (const Key<std::string> key : {key::bpp, key::dither, key::blend}) {
            if (groups[group].rule.text(key) != sprite.rule.text(key)) {
                Reporter(result.problems, sprite.drafts.front().picture.listed.source)
                    .error("the sprites of the palette '{}' differ in '{}'; give them all the same under 'assets'",
                           palette, key.name);
            }
        }
        std::ranges::move(sprite.drafts, std::back_inserter(groups[group].drafts));
    }
    ConsoleArt art{.animations = std::move(listing.animations)};
    add_pictures(std::move(groups), art);
    if (has_builtin_art || has_project_font(inputs)) {
        add_console_font(inputs, art, result);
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
            group.drafts.push_back({{.listed = list_frame(sprite, rendered->overhang),
                                     .owner = "the sprite " + id,
                                     .path = fmt::format("{}-{}.tim", rendered_stem(id), group.drafts.size())},
                                    {std::move(sprite.image)}});
        }
        SpriteListing listing;
        listing.add(rendered->set.animations);
        ConsoleArt art{.animations = std::move(listing.animations)};
        add_pictures({std::move(group)}, art);
        result.facts = Facts::of(art);
    }
    return result;
}

void add_console_model(const std::string& id, const Model& model, const Record& rule, const Reporter& report,
                       StepResult& result) {
    constexpr int usual_texture_px = 128;
    const TmdSettings settings{.is_lit = !rule.flag(key::unlit),
                               .most_texture_px =
                                   rule.is_set(key::max_size) ? rule.integer(key::max_size) : usual_texture_px};
    std::optional<ConsoleModel> made =
        model_to_tmd(simplified(model, static_cast<std::size_t>(rule.integer(key::triangles))), settings, report);
    if (!made) {
        return;
    }
    std::vector<PaletteGroup> groups;
    for (Image& texture : made->textures) {
        const std::string path = baked::model_path(id, fmt::format(".texture-{}.tim", groups.size()));
        groups.push_back(
            {rule, {{{.listed = {path}, .owner = "the model " + id, .path = path}, {std::move(texture)}}}});
    }
    ConsoleArt art{.model = id, .tmd = psx::write_tmd(made->tmd), .units_per_metre = made->units_per_metre};
    add_pictures(std::move(groups), art);
    result.facts = Facts::of(art);
}

} // namespace

Step console_sprites_step(bool has_builtin_art) {
    return {.name = "sprites for psx",
            .settings = has_builtin_art ? "" : "own engine",
            .run = [=](StepInputs& inputs) { return bake_console_sprites(has_builtin_art, inputs); }};
}

Step console_rendered_step(const std::string& id) {
    return {.name = fmt::format("frames of {} for psx", id),
            .run = [id](StepInputs& inputs) { return bake_console_rendered(id, inputs); }};
}

Step model_step(const std::string& id, const std::string& path, Target target) {
    const auto run = [=](StepInputs& inputs) {
        StepResult result;
        inputs.depend_on(path);
        const Record rule = inputs.rule(Referent::Model, id);
        if (target == Target::Psx && rule.flag(key::desktop_only)) {
            return result;
        }
        const std::optional<Model> model = load_model(id, inputs, result.problems);
        result.is_repeatable = model.has_value();
        if (model && target == Target::Desktop) {
            result.add(target, baked::model_path(id), pack_model(*model));
        } else if (model) {
            add_console_model(id, *model, rule, Reporter(result.problems, path), result);
        }
        return result;
    };
    return {.name = fmt::format("model {} for {}", id, name_of(target)), .source = path, .run = run};
}

} // namespace orrery
