#include "formats/baked/layout.h"
#include "formats/baked/pack_writer.h"
#include "formats/base/checksum.h"
#include "formats/io/json.h"
#include "formats/media/image_ops.h"
#include "formats/pack/game_data.h"
#include "formats/source/yaml_format.h"
#include "pipeline/art/builtin_art.h"
#include "pipeline/atlas/sheet_files.h"
#include "pipeline/bake/steps.h"
#include "pipeline/console/console_sprites.h"
#include "pipeline/project/asset_rules.h"
#include "runtime/game/draw_list.h"

#include <tbb/parallel_for.h>

namespace orrery {
namespace {

/// The player draws from mipmaps, which blend neighbours this far apart.
constexpr AtlasSettings desktop_atlas{.padding_px = 8, .max_size_px = 4'096};

struct SpriteSource {
    std::string id;
    std::string path; ///< Empty if it is built in.
};

std::vector<SpriteSource> sprite_sources(const Project& project, Diagnostics& problems) {
    std::vector<SpriteSource> sources;
    std::map<pack::SpriteKey, std::string> ids_by_key{{game::no_sprite, "no sprite"}};
    for (const std::string& id : known_ids(Referent::Sprite, project.catalogue, project.settings)) {
        const auto file = project.catalogue.sprites.find(id);
        sources.push_back({id, file != project.catalogue.sprites.end() ? file->second : ""});
        if (const auto [other, is_new] = ids_by_key.emplace(name_hash(id), id); !is_new) {
            Reporter(problems, sources.back().path)
                .error("the ids '{}' and '{}' happen to have the same hash; rename one", id, other->second);
        }
    }
    return sources;
}

/// Loads on all cores, and keeps only what `prepare(source, image, problems)` makes of each picture.
template <typename Prepared, typename Prepare>
std::vector<Prepared> load_sprites(const std::vector<SpriteSource>& sources, StepInputs& inputs,
                                   Diagnostics& problems, Prepare prepare) {
    std::vector<Prepared> prepared(sources.size());
    std::vector<Diagnostics> problems_of(sources.size());
    tbb::parallel_for(std::size_t{0}, sources.size(), [&](std::size_t index) {
        const SpriteSource& source = sources[index];
        std::optional<Image> image;
        if (source.path.empty()) {
            image = art::find_builtin_art(source.id)->draw();
        } else if (const std::optional<Bytes> file = inputs.read(source.path, problems_of[index])) {
            image = decode_image(*file, Reporter(problems_of[index], source.path));
        }
        if (image) {
            prepared[index] = prepare(source, *image, problems_of[index]);
        }
    });
    for (const Diagnostics& found : problems_of) {
        problems.insert(problems.end(), found.begin(), found.end());
    }
    return prepared;
}

pack::SpriteFrame frame_of(const Sprite& sprite, std::size_t page, int x, int y) {
    const auto narrow = [](auto value) { return static_cast<std::uint16_t>(value); };
    return {.key = name_hash(sprite.name),
            .page = narrow(page),
            .x = narrow(x),
            .y = narrow(y),
            .width = narrow(sprite.trim.width),
            .height = narrow(sprite.trim.height),
            .trim_x = narrow(sprite.trim.x),
            .trim_y = narrow(sprite.trim.y),
            .whole_width = narrow(sprite.whole.width),
            .whole_height = narrow(sprite.whole.height)};
}

Bytes sprite_table(std::vector<pack::SpriteFrame> frames, const std::vector<std::string>& page_paths) {
    pack::Writer writer(pack::sprites_file);
    std::ranges::sort(frames, {}, &pack::SpriteFrame::key);
    writer.add(pack::sprites_section::frames, frames);
    std::vector<pack::TextRef> pages;
    std::ranges::transform(page_paths, std::back_inserter(pages),
                           [&](const std::string& path) { return writer.add_text(path); });
    writer.add(pack::sprites_section::pages, pages);
    return std::move(writer).finish();
}

StepResult bake_desktop_sprites(const Project& project, StepInputs& inputs) {
    constexpr std::string_view stem = "sprites";
    StepResult result;
    const auto trim = [](const SpriteSource& source, const Image& image, Diagnostics& /*problems*/) {
        return trimmed_sprite(source.id, source.path, image);
    };
    const std::vector<Sprite> sprites =
        load_sprites<Sprite>(sprite_sources(project, result.problems), inputs, result.problems, trim);
    const std::optional<Atlas> atlas =
        has_errors(result.problems) ? std::nullopt : pack_atlas(sprites, desktop_atlas, result.problems);
    if (!atlas) {
        return result;
    }
    for (Output& file : sheet_files(*atlas, sprites, stem)) {
        result.add(Target::Desktop, file.path, std::move(file.bytes));
    }
    std::vector<pack::SpriteFrame> frames;
    for (std::size_t index = 0; index < sprites.size(); ++index) {
        const Frame& frame = atlas->frames[index];
        frames.push_back(frame_of(sprites[index], frame.page, frame.rect.x, frame.rect.y));
    }
    std::vector<std::string> pages;
    while (pages.size() < atlas->pages.size()) {
        pages.push_back(page_stem(stem, pages.size()) + ".png");
    }
    result.add(Target::Desktop, baked::sprites_path, sprite_table(std::move(frames), pages));
    return result;
}

Json console_frame_json(const pack::SpriteFrame& frame, const psx::Tim& tim, const std::string& path) {
    return {{"file", path},
            {"bpp", tim.bits_per_pixel},
            {"tsb", frame.page},
            {"cba", frame.clut},
            {"u", frame.x},
            {"v", frame.y},
            {"width", frame.width},
            {"height", frame.height},
            {"trim_x", frame.trim_x},
            {"trim_y", frame.trim_y},
            {"whole_width", frame.whole_width},
            {"whole_height", frame.whole_height}};
}

StepResult bake_console_sprites(const Project& project, StepInputs& inputs) {
    StepResult result;
    const auto rule_for = [&](const SpriteSource& source) {
        return asset_rule_for(sprites_folder, source.id, project.settings);
    };
    std::vector<SpriteSource> sources = sprite_sources(project, result.problems);
    std::erase_if(sources, [&](const SpriteSource& source) {
        return rule_for(source).flag("desktop_only") && art::find_builtin_art(source.id) == nullptr;
    });
    const auto fit = [&](const SpriteSource& source, const Image& image, Diagnostics& problems) {
        const Image sized =
            source.path.empty() ? shrunk_to_fit(image, art::find_builtin_art(source.id)->console_size_px) : image;
        return fit_for_console(source.id, source.path, sized, rule_for(source), problems);
    };
    const std::vector<ConsoleSprite> sprites = load_sprites<ConsoleSprite>(sources, inputs, result.problems, fit);
    const Reporter report = Reporter(result.problems, std::string(project_file_name)).at({1, 1});
    const std::optional<std::vector<psx::Tim>> tims =
        has_errors(result.problems) ? std::nullopt : make_placed_tims(sprites, report);
    if (!tims) {
        return result;
    }
    std::vector<pack::SpriteFrame> frames;
    std::vector<std::string> paths;
    Json listing = Json::object();
    for (std::size_t index = 0; index < sprites.size(); ++index) {
        const Sprite& sprite = sprites[index].sprite;
        const psx::Tim& tim = (*tims)[index];
        const psx::TextureAddress address =
            psx::texture_address(tim.bits_per_pixel, tim.pixels.rect, tim.clut ? tim.clut->rect : psx::VramRect{});
        frames.emplace_back(frame_of(sprite, address.tsb, address.u, address.v)).clut = address.cba;
        paths.push_back(fmt::format("sprites/{}.tim", sprite.name));
        listing[sprite.name] = console_frame_json(frames.back(), tim, paths.back());
        result.add(Target::Psx, paths.back(), psx::write_tim(tim));
    }
    result.add(Target::Psx, "sprites.json", to_bytes(json_text(listing)));
    result.add(Target::Psx, baked::sprites_path, sprite_table(std::move(frames), paths));
    return result;
}

} // namespace

Step sprites_step(const Project& project, Target target) {
    const bool is_desktop = target == Target::Desktop;
    return {.name = fmt::format("sprites for {}", name_of(target)),
            .settings = settings_text(project.catalogue.sprites) +
                        (is_desktop ? "" : format_value(project.settings.value("assets"))),
            .run = [&project, is_desktop](StepInputs& inputs) {
                return is_desktop ? bake_desktop_sprites(project, inputs) : bake_console_sprites(project, inputs);
            }};
}

} // namespace orrery
