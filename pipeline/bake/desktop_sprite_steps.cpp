#include "formats/baked/layout.h"
#include "formats/media/png.h"
#include "pipeline/assets/animations.h"
#include "pipeline/assets/font_sheets.h"
#include "pipeline/assets/rendered_sprites.h"
#include "pipeline/assets/sprites.h"
#include "pipeline/assets/textures.h"
#include "pipeline/atlas/sheet_files.h"
#include "pipeline/bake/steps.h"

#include <tbb/parallel_for.h>
#include <tbb/parallel_invoke.h>

namespace orrery {
namespace {

/// The player draws from mipmaps, which blend neighbours this far apart.
constexpr int desktop_padding_px = 8;

/// `listing` has a frame for each sprite.
void add_pages(const SpriteSet& set, const std::string& stem, PngEffort effort, SpriteListing listing,
               StepResult& result) {
    AtlasSettings settings{.padding_px = desktop_padding_px};
    settings.png_effort = effort;
    const std::optional<Atlas> atlas =
        has_errors(result.problems) ? std::nullopt : pack_atlas(set.sprites, settings, result.problems);
    if (!atlas) {
        return;
    }
    const fs::path folder = fs::path(stem).parent_path();
    for (Output& file :
         sheet_files(*atlas, set.sprites, fs::path(stem).filename().string(), ".png", set.animations)) {
        result.add(Target::Desktop, (folder / file.path).generic_string(), std::move(file.bytes));
    }
    for (std::size_t index = 0; index < set.sprites.size(); ++index) {
        pack::SpriteFrame& frame = listing.frames[index].frame;
        frame.page = static_cast<std::uint16_t>(atlas->frames[index].page);
        frame.x = static_cast<std::uint16_t>(atlas->frames[index].rect.x);
        frame.y = static_cast<std::uint16_t>(atlas->frames[index].rect.y);
    }
    while (listing.pages.size() < atlas->pages.size()) {
        listing.pages.push_back(page_stem(stem, listing.pages.size()) + ".png");
    }
    result.facts = Facts::of(listing);
}

/// Adds the frames and pages of `more` after those of `all`.
void append_listing(SpriteListing& all, SpriteListing more) {
    for (ListedFrame& listed : more.frames) {
        listed.frame.page = static_cast<std::uint16_t>(listed.frame.page + all.pages.size());
        all.frames.push_back(std::move(listed));
    }
    std::ranges::move(more.animations, std::back_inserter(all.animations));
    std::ranges::move(more.pages, std::back_inserter(all.pages));
}

SpriteListing add_font_pages(StepInputs& inputs, StepResult& result) {
    SpriteListing listing;
    const std::optional<FontSheets> font = desktop_font(inputs, result.problems);
    result.is_repeatable = font.has_value();
    if (font) {
        for (const auto& [name, frame] : font->frames) {
            listing.frames.push_back({name, std::string(project_file_name), frame});
        }
        for (const Image& page : font->pages) {
            listing.pages.push_back(page_stem("font", listing.pages.size()) + ".png");
            result.add(Target::Desktop, listing.pages.back(), encode_png(page, PngEffort::Quick));
        }
    }
    return listing;
}

StepResult bake_sprite_pages(StepInputs& inputs) {
    const std::vector<std::string> ids = sprite_set_ids(inputs);
    std::vector<SpriteSet> sets(ids.size());
    std::vector<Diagnostics> problems_of(ids.size());
    tbb::parallel_for(std::size_t{0}, ids.size(), [&](std::size_t index) {
        sets[index] = load_sprite_set(ids[index], inputs, problems_of[index]).value_or(SpriteSet{});
    });

    StepResult result;
    SpriteSet all{.animations = joined_animations(inputs)};
    SpriteListing listing;
    for (std::size_t index = 0; index < ids.size(); ++index) {
        const double scale = inputs.rule(Referent::Sprite, ids[index]).number("scale");
        for (Sprite& sprite : sets[index].sprites) {
            listing.frames.push_back(list_frame(sprite, scale));
            all.sprites.push_back(std::move(sprite));
        }
        std::ranges::move(sets[index].animations, std::back_inserter(all.animations));
        std::ranges::move(problems_of[index], std::back_inserter(result.problems));
    }
    listing.add(all.animations);
    add_pages(all, "sprites", PngEffort::Small, std::move(listing), result);
    return result;
}

StepResult bake_atlas(StepInputs& inputs) {
    StepResult result;
    StepResult font;
    SpriteListing letters;
    tbb::parallel_invoke([&] { result = bake_sprite_pages(inputs); },
                         [&] { letters = add_font_pages(inputs, font); });
    auto listing = result.facts.as<SpriteListing>();
    append_listing(listing, std::move(letters));
    result.facts = Facts::of(listing);
    result.is_repeatable = font.is_repeatable;
    std::ranges::move(font.outputs, std::back_inserter(result.outputs));
    std::ranges::move(font.problems, std::back_inserter(result.problems));
    return result;
}

} // namespace

std::string rendered_stem(const std::string& id) {
    if (id.starts_with(model_sprite_prefix)) {
        return fmt::format("models/{}.above", id.substr(model_sprite_prefix.size()));
    }
    // A spin's id is any text, and must not lead out of the folder. The last word keeps its pages from another's.
    const std::string folder = id.starts_with("builtin/") ? "builtin/" : "";
    std::string stem = "spins/" + folder;
    for (const char letter : id.substr(folder.size())) {
        const bool is_plain =
            letter != '.' && letter != '/' && letter != '%' && letter != '\\' && (letter < 0 || letter >= ' ');
        stem += is_plain ? std::string(1, letter) : fmt::format("%{:02X}", letter);
    }
    return stem + ".spin";
}

Step texture_step(const std::string& id) {
    const auto run = [id](StepInputs& inputs) {
        StepResult result;
        if (const std::optional<Image> image = load_texture(id, inputs, result.problems)) {
            result.add(Target::Desktop, baked::texture_path(id), encode_png(*image, PngEffort::Quick));
        }
        return result;
    };
    return {.name = fmt::format("texture {} for desktop", id), .run = run};
}

Step atlas_step() {
    return {.name = "sprites for desktop", .run = bake_atlas};
}

Step rendered_pages_step(const std::string& id) {
    const auto run = [id](StepInputs& inputs) {
        StepResult result;
        const std::optional<RenderedSprite> rendered = render_sprite(id, {}, inputs, result.problems);
        result.is_repeatable = rendered.has_value();
        if (rendered) {
            SpriteListing listing;
            for (const Sprite& sprite : rendered->set.sprites) {
                listing.frames.push_back(list_frame(sprite, rendered->overhang));
            }
            listing.add(rendered->set.animations, rendered->fades);
            add_pages(rendered->set, rendered_stem(id), PngEffort::Quick, std::move(listing), result);
        }
        return result;
    };
    return {.name = fmt::format("frames of {} for desktop", id), .run = run};
}

Step desktop_sprite_table_step(std::span<const Facts> listings) {
    const auto run = [listings](StepInputs& /*inputs*/) {
        SpriteListing all;
        for (const Facts& facts : listings) {
            append_listing(all, facts.as<SpriteListing>());
        }
        StepResult result;
        result.add(Target::Desktop, baked::sprites_path, write_sprite_table(all, result.problems));
        return result;
    };
    return {.name = "sprite table for desktop", .settings = settings_from(listings), .run = run};
}

} // namespace orrery
