#include "pipeline/atlas/sheet_files.h"

#include "formats/io/json.h"
#include "formats/media/png.h"

namespace orrery {
namespace {

Json rect_json(const Rect& rect) {
    return {{"x", rect.x}, {"y", rect.y}, {"w", rect.width}, {"h", rect.height}};
}

Json size_json(Size size) {
    return {{"w", size.width}, {"h", size.height}};
}

Json frames_json(const Atlas& atlas, std::span<const Sprite> sprites, std::size_t page) {
    Json frames = Json::object();
    for (std::size_t index = 0; index < sprites.size(); ++index) {
        const Sprite& sprite = sprites[index];
        if (atlas.frames[index].page == page) {
            frames[sprite.name] = {{"frame", rect_json(atlas.frames[index].rect)},
                                   {"rotated", false},
                                   {"trimmed", sprite.trim.size() != sprite.whole},
                                   {"spriteSourceSize", rect_json(sprite.trim)},
                                   {"sourceSize", size_json(sprite.whole)}};
        }
    }
    return frames;
}

} // namespace

std::string page_stem(std::string_view stem, std::size_t page) {
    return page == 0 ? std::string(stem) : fmt::format("{}-{}", stem, page);
}

std::vector<Output> sheet_files(const Atlas& atlas, std::span<const Sprite> sprites, std::string_view stem,
                                std::string_view png_extension) {
    std::vector<Output> files;
    for (std::size_t page = 0; page < atlas.pages.size(); ++page) {
        const std::string image_name = page_stem(stem, page).append(png_extension);
        Json meta{{"app", sheet_maker},
                  {"version", "1.0"},
                  {"image", image_name},
                  {"format", "RGBA8888"},
                  {"size", size_json(atlas.pages[page].size())},
                  {"scale", "1"}};
        for (std::size_t other = 0; other < atlas.pages.size(); ++other) {
            if (other != page) {
                meta["related_multi_packs"].push_back(page_stem(stem, other) + ".json");
            }
        }
        files.push_back({image_name, encode_png(atlas.pages[page])});
        files.push_back({page_stem(stem, page) + ".json",
                         to_bytes(json_text({{"frames", frames_json(atlas, sprites, page)}, {"meta", meta}}))});
    }
    return files;
}

} // namespace orrery
