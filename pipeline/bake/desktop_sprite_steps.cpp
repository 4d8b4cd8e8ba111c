#include "formats/baked/layout.h"
#include "formats/io/hash/content_hash.h"
#include "formats/media/png.h"
#include "pipeline/assets/atlas/sheet_files.h"
#include "pipeline/bake/sprite_store.h"
#include "pipeline/bake/steps.h"
#include "pipeline/project/loading/animations.h"
#include "pipeline/project/loading/font_sheets.h"
#include "pipeline/project/loading/rendered_sprites.h"
#include "pipeline/project/loading/sprites.h"
#include "pipeline/project/loading/textures.h"

#include <tbb/parallel_for.h>
#include <tbb/parallel_invoke.h>
#include <tbb/task_arena.h>

namespace orrery {
namespace {

/// The player draws from mipmaps, which blend neighbours this far apart.
constexpr int desktop_padding_px = 8;

/// `listing` has a frame for each of `frames`.
void list_places(SpriteListing& listing, std::span<const Frame> frames, std::size_t page_count,
                 const std::string& stem) {
    for (std::size_t index = 0; index < frames.size(); ++index) {
        pack::SpriteFrame& frame = listing.frames[index].frame;
        frame.page = static_cast<std::uint16_t>(frames[index].page);
        frame.x = static_cast<std::uint16_t>(frames[index].rect.x);
        frame.y = static_cast<std::uint16_t>(frames[index].rect.y);
    }
    while (listing.pages.size() < page_count) {
        listing.pages.push_back(page_stem(stem, listing.pages.size()) + ".png");
    }
}

void add_rendered_pages(const RenderedSprite& rendered, const std::string& stem, StepResult& result) {
    const SpriteSet& set = rendered.set;
    const AtlasSettings settings{.padding_px = desktop_padding_px, .png_effort = PngEffort::Quick};
    const std::optional<Atlas> atlas =
        has_errors(result.problems) ? std::nullopt : pack_atlas(set.sprites, settings, result.problems);
    if (!atlas) {
        return;
    }
    const fs::path folder = fs::path(stem).parent_path();
    for (Output& file :
         sheet_files(*atlas, set.sprites, to_text(fs::path(stem).filename()), ".png", set.animations)) {
        result.add(Target::Desktop, to_text(folder / file.path), std::move(file.bytes));
    }
    SpriteListing listing;
    for (const Sprite& sprite : set.sprites) {
        listing.frames.push_back(list_frame(sprite, rendered.overhang));
    }
    listing.add(set.animations, rendered.fades);
    list_places(listing, atlas->frames, atlas->pages.size(), stem);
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

constexpr AtlasSettings shared_atlas_settings{.padding_px = desktop_padding_px};
constexpr const char* shared_atlas_stem = "sprites";

/// A sprite file with no pixels left in it.
struct HashedSprites {
    SpriteSet set;
    std::vector<std::string> hashes; ///< A hash of each sprite's pixels.
    Diagnostics problems;
};

HashedSprites load_hashed(const std::string& id, StepInputs& inputs, std::optional<SpriteStore>& store) {
    HashedSprites loaded;
    loaded.set = load_sprite_set(id, inputs, loaded.problems).value_or(SpriteSet{});
    check_sprites_fit(loaded.set.sprites, shared_atlas_settings, loaded.problems);
    for (Sprite& sprite : loaded.set.sprites) {
        const Image image = std::exchange(sprite.image, {});
        loaded.hashes.push_back(content_hash(bytes_of<Rgba>(image.cells)));
        if (store) {
            store->add(loaded.hashes.back(), image);
        }
    }
    return loaded;
}

/// Encodes the pages one after another, as a full page takes 64 MiB while it is compressed.
void add_stored_pages(SpriteStore& store, const PageLayout& layout, std::span<const SpriteOutline> outlines,
                      const fs::path& scratch_folder, StepResult& result) {
    for (std::size_t page = 0; page < layout.pages.size(); ++page) {
        auto file = std::make_unique<ScratchFile>(scratch_folder);
        file->stream() << as_text(store.encode_page(layout, page, outlines));
        result.add(Target::Desktop, page_stem(shared_atlas_stem, page) + ".png", std::move(file));
    }
}

/// Makes no pages if there is no scratch folder.
StepResult bake_sprite_pages(StepInputs& inputs, const std::optional<fs::path>& scratch_folder) {
    std::optional<SpriteStore> store(scratch_folder);
    const std::vector<std::string> ids = sprite_set_ids(inputs);
    std::vector<HashedSprites> files(ids.size());
    tbb::parallel_for(std::size_t{0}, ids.size(), [&](std::size_t index) {
        // Isolated, or a thread that waits inside one file would start another.
        files[index] = tbb::this_task_arena::isolate([&] { return load_hashed(ids[index], inputs, store); });
    });

    StepResult result;
    SpriteSet all{.animations = joined_animations(inputs)};
    std::vector<SpriteOutline> outlines;
    SpriteListing listing;
    for (std::size_t index = 0; index < ids.size(); ++index) {
        auto& [set, hashes, problems] = files[index];
        const double scale = inputs.rule(Referent::Sprite, ids[index]).number(key::scale);
        for (std::size_t frame = 0; frame < set.sprites.size(); ++frame) {
            listing.frames.push_back(list_frame(set.sprites[frame], scale));
            outlines.push_back({set.sprites[frame].trim.size(), hashes[frame]});
        }
        std::ranges::move(set.sprites, std::back_inserter(all.sprites));
        std::ranges::move(set.animations, std::back_inserter(all.animations));
        std::ranges::move(problems, std::back_inserter(result.problems));
    }
    if (has_errors(result.problems)) {
        return result;
    }
    const PageLayout layout =
        lay_out_atlas(outlines, shared_atlas_settings, groups_of(all.animations, all.sprites));
    if (scratch_folder) {
        add_stored_pages(*store, layout, outlines, *scratch_folder, result);
        for (Output& file : sheet_descriptions(layout, all.sprites, shared_atlas_stem, ".png", all.animations)) {
            result.add(Target::Desktop, file.path, std::move(file.bytes));
        }
    }
    listing.add(all.animations);
    list_places(listing, layout.frames, layout.pages.size(), shared_atlas_stem);
    result.facts = Facts::of(listing);
    return result;
}

StepResult bake_atlas(StepInputs& inputs, const std::optional<fs::path>& scratch_folder) {
    StepResult result;
    StepResult font;
    SpriteListing letters;
    tbb::parallel_invoke([&] { result = bake_sprite_pages(inputs, scratch_folder); },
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
    if (id.starts_with(texture_sprite_prefix)) {
        return fmt::format("textures/{}.wall", id.substr(texture_sprite_prefix.size()));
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

Step atlas_step(const fs::path& scratch_folder) {
    return {.name = "sprites for desktop",
            .run = [scratch_folder](StepInputs& inputs) { return bake_atlas(inputs, scratch_folder); }};
}

Step atlas_check_step() {
    return {.name = "sprite sizes for desktop",
            .run = [](StepInputs& inputs) { return bake_atlas(inputs, std::nullopt); }};
}

Step rendered_pages_step(const std::string& id) {
    const auto run = [id](StepInputs& inputs) {
        StepResult result;
        const std::optional<RenderedSprite> rendered = render_sprite(id, {}, inputs, result.problems);
        result.is_repeatable = rendered.has_value();
        if (rendered) {
            add_rendered_pages(*rendered, rendered_stem(id), result);
        }
        return result;
    };
    return {.name = fmt::format("frames of {} for desktop", id), .run = run};
}

SpriteListing joined_listing(std::span<const Facts> listings) {
    SpriteListing all;
    for (const Facts& facts : listings) {
        append_listing(all, facts.as<SpriteListing>());
    }
    return all;
}

Step desktop_sprite_table_step(std::span<const Facts> listings) {
    const auto run = [listings](StepInputs& inputs) {
        const SpriteListing all = joined_listing(listings);
        std::vector<std::string> crisp_ids = inputs.ids(Referent::Sprite);
        std::erase_if(crisp_ids, [&](const std::string& id) { return !is_crisp_sprite(id, inputs); });
        StepResult result;
        result.add(Target::Desktop, baked::sprites_path, write_sprite_table(all, result.problems, crisp_ids));
        return result;
    };
    return {.name = "sprite table for desktop", .settings = settings_from(listings), .run = run};
}

} // namespace orrery
