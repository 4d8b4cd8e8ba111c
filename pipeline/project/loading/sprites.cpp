#include "pipeline/project/loading/sprites.h"

#include "formats/media/image_ops.h"
#include "formats/pack/builtin_sprites.h"
#include "pipeline/project/loading/animations.h"

#include <set>

namespace orrery {
namespace {

SheetSettings sheet_settings_of(const Record& rule) {
    SheetSettings settings{
        .grid = {static_cast<int>(rule.pair(key::grid).x), static_cast<int>(rule.pair(key::grid).y)}};
    settings.trim = !rule.flag(key::is_tiles);
    if (rule.is_set(key::frames)) {
        settings.frames = rule.integer(key::frame_count);
    }
    if (rule.is_set(key::fps)) {
        settings.frames_per_second = rule.number(key::fps);
    }
    if (rule.is_set(key::pivot)) {
        settings.pivot = glm::dvec2(rule.pair(key::pivot).x, rule.pair(key::pivot).y);
    }
    return settings;
}

Still still_of(const Sprite& sprite, double scale) {
    constexpr int most_side_px = 2'048;
    const glm::dvec2 whole(sprite.whole.width, sprite.whole.height);
    const glm::dvec2 pivot = sprite.pivot * whole;
    const glm::dvec2 reach = glm::max(pivot, whole - pivot);
    const double side = 2 * std::max(reach.x, reach.y);
    const double shrink = std::min(1.0, most_side_px / side);
    const Image part = shrunk_to_fit(
        sprite.image, std::max(1, static_cast<int>(shrink * std::max(sprite.image.width, sprite.image.height))));
    const auto side_px = static_cast<int>(std::ceil(side * shrink));
    Still still{Image({side_px, side_px}), scale * side / std::max(whole.x, whole.y)};
    const glm::ivec2 corner((glm::dvec2(sprite.trim.x, sprite.trim.y) - pivot + side / 2) * shrink);
    const Rect area = Rect{corner.x, corner.y, part.width, part.height}.within(still.image.size());
    for (int y = 0; y < area.height; ++y) {
        std::copy_n(&part.at(0, y), area.width, &still.image.at(area.x, area.y + y));
    }
    return still;
}

SpriteFrames sprite_frames_of(const std::string& id, SpriteSet set, double scale) {
    const auto animation = std::ranges::find(set.animations, id, &Animation::name);
    if (animation == set.animations.end()) {
        return {{std::move(set.sprites.front())}, {0}, scale};
    }
    SpriteFrames film{.scale = scale};
    for (const Animation::Step& step : animation->steps) {
        if (const auto frame = std::ranges::find(set.sprites, step.sprite, &Sprite::name);
            frame != set.sprites.end()) {
            film.frames.push_back(*frame);
            film.durations_ms.push_back(step.duration_ms);
        }
    }
    return film;
}

/// The sprite that the first frame of a tag or an animation is cut from. Any other id is returned as it is.
std::string first_source_of(const std::string& id, StepInputs& inputs) {
    const Catalogue& catalogue = inputs.sprite_catalogue();
    if (catalogue.tagged_animations.contains(id)) {
        return catalogue.tagged_animations.at(id);
    }
    if (const Record* const declared = inputs.item(key::animations, id);
        declared != nullptr && !declared->list(key::frames).empty()) {
        return declared->list(key::frames).front().as<Record>().text(key::sprite);
    }
    const bool is_numbered = catalogue.numbered_animations.contains(id) && !is_rendered_sprite(id, inputs);
    return is_numbered ? catalogue.numbered_animations.at(id).front() : id;
}

} // namespace

SpriteSet builtin_sprite_set(const art::BuiltinArt& art, const Image& sheet) {
    const Size cell{sheet.width / art.grid.width, sheet.height / art.grid.height};
    SpriteSet set;
    Animation animation{.name = std::string(art.id)};
    for (int frame = 0; frame < art.grid.width * art.grid.height; ++frame) {
        const std::string name = frame == 0 ? animation.name : fmt::format("{}#{}", art.id, frame);
        const Rect area{frame % art.grid.width * cell.width, frame / art.grid.width * cell.height, cell.width,
                        cell.height};
        set.sprites.push_back(trimmed_sprite(name, "", cropped(sheet, area)));
        if (art.grid.area() > 1) {
            animation.steps.push_back({name, frame_duration_ms(art.frames_per_second)});
        }
    }
    if (!animation.steps.empty()) {
        set.animations.push_back(std::move(animation));
    }
    return set;
}

std::optional<SpriteSet> load_sprite_set(const std::string& id, StepInputs& inputs, Diagnostics& problems) {
    const std::optional<std::string> path = inputs.path_of(Referent::Sprite, id);
    if (!path) {
        const art::BuiltinArt* const builtin = art::find_builtin_art(id);
        return builtin != nullptr ? std::optional(builtin_sprite_set(*builtin, builtin->draw())) : std::nullopt;
    }
    std::optional<AsepriteSheet> sheet;
    const PathsById& sheets = inputs.sprite_catalogue().aseprite_sheets;
    if (const auto found = sheets.find(id); found != sheets.end()) {
        const std::optional<Bytes> json = inputs.read(found->second, problems);
        sheet = json ? read_aseprite_sheet(*json, Reporter(problems, found->second)) : std::nullopt;
    }
    const std::optional<Bytes> file = inputs.read(*path, problems);
    const SheetSettings settings = sheet_settings_of(inputs.rule(Referent::Sprite, id));
    return file ? read_sprite_file(id, *path, *file, sheet ? &*sheet : nullptr, settings, problems) : std::nullopt;
}

std::vector<std::string> sprite_set_ids(StepInputs& inputs) {
    std::vector<std::string> ids = ids_of(inputs.sprite_catalogue().sprites);
    std::erase(ids, builtin::font.id);
    for (const builtin::Sprite& sprite : builtin::all_sprites) {
        const std::string id(sprite.id);
        if (!inputs.path_of(Referent::Sprite, id) && inputs.item(key::spins, id) == nullptr) {
            ids.push_back(id);
        }
    }
    std::ranges::sort(ids);
    return ids;
}

bool is_crisp_sprite(const std::string& id, StepInputs& inputs) {
    const std::string source = first_source_of(id, inputs);
    const bool is_file = inputs.path_of(Referent::Sprite, source).has_value();
    if (!is_file && inputs.item(key::spins, source) == nullptr) {
        return false; // Built-in art is not pixel art, whatever pattern matches it.
    }
    for (const std::string& named : {id, source}) {
        if (const Record rule = inputs.rule(Referent::Sprite, named); rule.is_set(key::filter)) {
            return rule.text(key::filter) == "crisp";
        }
    }
    return is_file && inputs.settings({key::filter}).text(key::filter) == "crisp";
}

std::optional<SpriteFrames> load_sprite_frames(const std::string& id, StepInputs& inputs, RenderLimits limits) {
    Diagnostics reported_by_the_bake;
    if (is_rendered_sprite(id, inputs)) {
        std::optional<RenderedSprite> rendered = render_sprite(id, limits, inputs, reported_by_the_bake);
        return rendered ? std::optional(sprite_frames_of(id, std::move(rendered->set), rendered->overhang))
                        : std::nullopt;
    }

    const Catalogue& catalogue = inputs.sprite_catalogue();
    const std::string& source_id =
        catalogue.tagged_animations.contains(id) ? catalogue.tagged_animations.at(id) : id;
    if (std::optional<SpriteSet> set = load_sprite_set(source_id, inputs, reported_by_the_bake)) {
        return sprite_frames_of(id, std::move(*set), inputs.rule(Referent::Sprite, source_id).number(key::scale));
    }

    SpriteSet joined{.animations = joined_animations(inputs)};
    const auto animation = std::ranges::find(joined.animations, id, &Animation::name);
    if (animation == joined.animations.end()) {
        return std::nullopt;
    }
    animation->steps.resize(std::min(animation->steps.size(), static_cast<std::size_t>(limits.frames)));
    std::set<std::string> files;
    for (const Animation::Step& step : animation->steps) {
        files.insert(file_of_frame(step.sprite, inputs));
    }
    for (const std::string& file : files) {
        SpriteSet set = load_sprite_set(file, inputs, reported_by_the_bake).value_or(SpriteSet{});
        std::ranges::move(set.sprites, std::back_inserter(joined.sprites));
    }
    const double scale =
        inputs.rule(Referent::Sprite, file_of_frame(animation->steps.front().sprite, inputs)).number(key::scale);
    SpriteFrames film = sprite_frames_of(id, std::move(joined), scale);
    return film.frames.empty() ? std::nullopt : std::optional(std::move(film));
}

std::optional<Still> load_still(const std::string& id, StepInputs& inputs) {
    const std::optional<SpriteFrames> film = load_sprite_frames(id, inputs, {.frames = 1});
    return film ? std::optional(still_of(film->frames.front(), film->scale)) : std::nullopt;
}

} // namespace orrery
