#include "runtime/player/baked_game.h"

#include "formats/baked/layout.h"
#include "formats/base/checksum.h"
#include "formats/io/text.h"
#include "formats/platform/text_path.h"
#include "runtime/player/png_file.h"

#include <algorithm>

namespace orrery::player {
namespace {

std::vector<std::string> baked_level_ids(const fs::path& folder) {
    std::vector<std::string> ids;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder / "levels", ignored)) {
        ids.push_back(to_text(entry.path().stem()));
    }
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    return ids;
}

std::shared_ptr<const pack::LoadedSprites> load_sprite_table(const fs::path& path, Diagnostics& problems) {
    const Reporter report(problems, to_text(path));
    std::optional<pack::LoadedSprites> loaded = pack::LoadedSprites::from_file(path, report);
    if (!loaded) {
        return nullptr;
    }
    const pack::SpriteTable& table = **loaded;
    if (std::ranges::any_of(table.frames,
                            [&](const pack::SpriteFrame& frame) { return frame.page >= table.pages.size(); })) {
        pack::accept(pack::Fault::Damaged, "sprite table", report);
        return nullptr;
    }
    return std::make_shared<const pack::LoadedSprites>(std::move(*loaded));
}

std::shared_ptr<const gl::SurfacePictures> load_surfaces(const fs::path& folder, const pack::LevelView& level,
                                                         Diagnostics& problems) {
    const auto pictures = std::make_shared<gl::SurfacePictures>();
    for (std::size_t surface = 0; surface < pack::surface_count; ++surface) {
        std::optional<gl::Pixels> picture =
            load_png(folder / to_path(baked::texture_path(level.textures[surface])), problems);
        if (!picture) {
            return nullptr;
        }
        (*pictures)[surface] = std::move(*picture);
    }
    return pictures;
}

std::shared_ptr<const pack::LoadedModel> load_model(const fs::path& path, Diagnostics& problems) {
    std::optional<pack::LoadedModel> model = pack::LoadedModel::from_file(path, Reporter(problems, to_text(path)));
    return model ? std::make_shared<const pack::LoadedModel>(std::move(*model)) : nullptr;
}

} // namespace

std::optional<BakedGame> BakedGame::open(const fs::path& folder, Diagnostics& problems) {
    BakedGame game;
    std::error_code ignored;
    game.folder_ = fs::exists(folder / baked::game_path, ignored) ? folder : folder / "desktop";
    const fs::path path = game.folder_ / baked::game_path;
    if (!fs::exists(path, ignored)) {
        Reporter(problems, to_text(folder))
            .error("there is no baked game here; run 'orrery bake PROJECT', and give its output folder");
        return std::nullopt;
    }
    auto data = pack::Loaded<pack::GameView>::from_file(path, Reporter(problems, to_text(path)));
    if (!data) {
        return std::nullopt;
    }
    game.data_ = std::make_shared<const pack::Loaded<pack::GameView>>(std::move(*data));
    game.sprites_ = load_sprite_table(game.folder_ / baked::sprites_path, problems);
    if (!game.sprites_) {
        return std::nullopt;
    }
    for (const std::string& id : baked_level_ids(game.folder_)) {
        game.levels_[pack::LevelKey::of(id)] = id;
    }
    return game;
}

std::string BakedGame::level_name(const std::string& id) const {
    Diagnostics ignored;
    if (const std::optional<Bytes> name =
            read_file(folder_ / to_path(baked::level_name_path(id)), Reporter(ignored, ""))) {
        return std::string(as_text(*name));
    }
    const auto level =
        pack::LoadedLevel::from_file(folder_ / to_path(baked::level_path(id)), Reporter(ignored, ""));
    return level && !(*level)->name.empty() ? std::string((*level)->name) : id;
}

gl::SpriteSheets BakedGame::sprite_sheets(Diagnostics& problems) const {
    const auto load_page = [table = sprites_, folder = folder_, &problems](std::size_t page) {
        return load_png(folder / to_path((*table)->page_path(page)), problems).value_or(gl::Pixels());
    };
    return {sprites(), load_page};
}

SharedLevel BakedGame::load_level(const std::string& id, Diagnostics& problems) const {
    const std::vector<std::string> ids = baked_level_ids(folder_);
    if (!std::ranges::binary_search(ids, id)) {
        Reporter(problems, to_text(folder_))
            .error("this bake has no level '{}'; {}", id, suggest(id, ids, "bake it first"));
        return nullptr;
    }
    const fs::path path = folder_ / to_path(baked::level_path(id));
    std::optional<pack::LoadedLevel> data = pack::LoadedLevel::from_file(path, Reporter(problems, to_text(path)));
    if (!data) {
        return nullptr;
    }
    BakedLevel level{id, std::move(*data)};
    for (std::size_t terrain = 0; terrain < level.data->terrains.size(); ++terrain) {
        std::optional<gl::Pixels> paint =
            load_png(folder_ / to_path(baked::terrain_path(id, terrain, ".png")), problems);
        if (!paint) {
            return nullptr;
        }
        level.ground.paints.push_back(std::move(*paint));
        std::shared_ptr<const gl::Pixels>& photo = level.ground.photos.emplace_back();
        const fs::path photo_path = folder_ / to_path(baked::terrain_path(id, terrain, ".photo.png"));
        if (std::error_code ignored; fs::exists(photo_path, ignored)) {
            std::optional<gl::Pixels> pixels = load_png(photo_path, problems);
            if (!pixels) {
                return nullptr;
            }
            photo = std::make_shared<const gl::Pixels>(std::move(*pixels));
        }
    }
    return load_looks(level, nullptr, problems) ? std::make_shared<const BakedLevel>(std::move(level)) : nullptr;
}

bool BakedGame::load_looks(BakedLevel& level, const BakedLevel* earlier, Diagnostics& problems) const {
    gl::GroundPictures& ground = level.ground;
    if (!level.data->is_orbit()) {
        ground.surfaces = earlier != nullptr && earlier->data->textures == level.data->textures
                              ? earlier->ground.surfaces
                              : load_surfaces(folder_, *level.data, problems);
        if (!ground.surfaces) {
            return false;
        }
    }
    for (const pack::TextRef listed : level.data->models) {
        const std::string id(level.data->text_of(listed));
        ground.models[id] = earlier != nullptr && earlier->ground.models.contains(id)
                                ? earlier->ground.models.at(id)
                                : load_model(folder_ / to_path(baked::model_path(id)), problems);
        if (!ground.models[id]) {
            return false;
        }
    }
    return true;
}

} // namespace orrery::player
