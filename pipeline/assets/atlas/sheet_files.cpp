#include "pipeline/assets/atlas/sheet_files.h"

#include "formats/io/json.h"
#include "formats/media/png.h"

#include <tbb/parallel_for.h>

#include <map>

namespace orrery {
namespace {

Json rect_json(const Rect& rect) {
    return {{"x", rect.x}, {"y", rect.y}, {"w", rect.width}, {"h", rect.height}};
}

Json size_json(Size size) {
    return {{"w", size.width}, {"h", size.height}};
}

Json frame_json(const Sprite& sprite, const Rect& rect) {
    const Json pivot{{"x", sprite.pivot.x}, {"y", sprite.pivot.y}};
    return {{"frame", rect_json(rect)},
            {"rotated", false},
            {"trimmed", sprite.trim.size() != sprite.whole},
            {"spriteSourceSize", rect_json(sprite.trim)},
            {"sourceSize", size_json(sprite.whole)},
            {"pivot", pivot},
            {"anchor", pivot}}; // PixiJS's name for the pivot.
}

void add_animation_json(Json& sheet, const Animation& animation) {
    Json& names = sheet["animations"][animation.name];
    Json& durations = sheet["meta"]["durations_ms"][animation.name];
    for (const Animation::Step& step : animation.steps) {
        names.push_back(step.sprite);
        durations.push_back(step.duration_ms);
    }
}

/// Returns each page's frames and animations.
std::vector<Json> page_contents(const PageLayout& layout, std::span<const Sprite> sprites,
                                std::span<const Animation> animations) {
    std::vector<Json> sheets(layout.pages.size());
    std::map<std::string_view, std::size_t> page_of;
    for (std::size_t index = 0; index < sprites.size(); ++index) {
        const Frame& frame = layout.frames[index];
        sheets[frame.page]["frames"][sprites[index].name] = frame_json(sprites[index], frame.rect);
        page_of[sprites[index].name] = frame.page;
    }
    for (const Animation& animation : animations) {
        const auto first = animation.steps.empty() ? page_of.end() : page_of.find(animation.steps[0].sprite);
        if (first != page_of.end()) {
            add_animation_json(sheets[first->second], animation);
        }
    }
    return sheets;
}

/// An animation in the form that Phaser's `anims.create` takes, once given the texture's key.
Json phaser_animation_json(const Animation& animation) {
    constexpr int for_ever = -1;
    Json frames = Json::array();
    for (const Animation::Step& step : animation.steps) {
        frames.push_back({{"frame", step.sprite}, {"duration", step.duration_ms}});
    }
    return {{"key", animation.name}, {"frames", std::move(frames)}, {"repeat", for_ever}};
}

/// Phaser's `load.multiatlas` wants every page in one file, with its frames in a list.
Json phaser_textures_json(const PageLayout& layout, std::span<const Sprite> sprites,
                          std::span<const Animation> animations, std::string_view stem,
                          std::string_view png_extension) {
    Json pages = Json::array();
    for (const Size size : layout.pages) {
        pages.push_back(
            {{"image", page_stem(stem, pages.size()).append(png_extension)}, {"size", size_json(size)}});
    }
    for (std::size_t index = 0; index < sprites.size(); ++index) {
        Json frame = frame_json(sprites[index], layout.frames[index].rect);
        frame["filename"] = sprites[index].name;
        frame.erase("anchor");
        pages[layout.frames[index].page]["frames"].push_back(std::move(frame));
    }
    Json& anims = pages[0]["anims"] = Json::array();
    std::ranges::transform(animations, std::back_inserter(anims), phaser_animation_json);
    return pages;
}

} // namespace

std::string page_stem(std::string_view stem, std::size_t page) {
    return page == 0 ? std::string(stem) : fmt::format("{}-{}", stem, page);
}

std::vector<Output> sheet_descriptions(const PageLayout& layout, std::span<const Sprite> sprites,
                                       std::string_view stem, std::string_view png_extension,
                                       std::span<const Animation> animations) {
    std::vector<Json> sheets = page_contents(layout, sprites, animations);
    std::vector<Output> files(sheets.size());
    tbb::parallel_for(std::size_t{0}, sheets.size(), [&](std::size_t page) {
        Json& meta = sheets[page]["meta"];
        meta["app"] = sheet_maker;
        meta["version"] = "1.0";
        meta["image"] = page_stem(stem, page).append(png_extension);
        meta["format"] = "RGBA8888";
        meta["size"] = size_json(layout.pages[page]);
        meta["scale"] = "1";
        for (std::size_t other = 0; other < sheets.size(); ++other) {
            if (other != page) {
                meta["related_multi_packs"].push_back(page_stem(stem, other) + ".json");
            }
        }
        if (page == 0) {
            sheets[page]["textures"] = phaser_textures_json(layout, sprites, animations, stem, png_extension);
        }
        files[page] = {page_stem(stem, page) + ".json", to_bytes(json_text(sheets[page]))};
    });
    return files;
}

std::vector<Output> sheet_files(const Atlas& atlas, std::span<const Sprite> sprites, std::string_view stem,
                                std::string_view png_extension, std::span<const Animation> animations) {
    PageLayout layout{.frames = atlas.frames};
    std::ranges::transform(atlas.pages, std::back_inserter(layout.pages), &Image::size);
    std::vector<Output> descriptions = sheet_descriptions(layout, sprites, stem, png_extension, animations);
    std::vector<Output> files(2 * atlas.pages.size());
    tbb::parallel_for(std::size_t{0}, atlas.pages.size(), [&](std::size_t page) {
        files[2 * page] = {page_stem(stem, page).append(png_extension),
                           encode_png(atlas.pages[page], atlas.png_effort)};
        files[2 * page + 1] = std::move(descriptions[page]);
    });
    return files;
}

} // namespace orrery
