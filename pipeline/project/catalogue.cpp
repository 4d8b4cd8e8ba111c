#include "pipeline/project/catalogue.h"

#include "formats/elevation/heightmap.h"
#include "formats/media/audio.h"
#include "formats/pack/builtin_sprites.h"
#include "formats/source/project.h"
#include "pipeline/assets/model/import.h"
#include "pipeline/project/text_file.h"
#include "runtime/game/builtin_sounds.h"

#include <algorithm>
#include <set>

namespace orrery {
namespace {

template <typename Value>
void add_ids(const std::map<std::string, Value>& by_id, std::set<std::string>& ids) {
    for (const auto& [id, value] : by_id) {
        ids.insert(id);
    }
}

} // namespace

std::string_view folder_for(Referent asset) {
    static const std::map<Referent, std::string_view> folders{
        {Referent::Sprite, sprites_folder},      {Referent::Model, models_folder},
        {Referent::Sound, sounds_folder},        {Referent::Track, music_folder},
        {Referent::Font, fonts_folder},          {Referent::Heightmap, terrain_folder},
        {Referent::Texture, textures_folder},    {Referent::Level, levels_folder},
        {Referent::SurfaceLevel, levels_folder}, {Referent::Prefab, prefabs_folder}};
    return folders.at(asset);
}

const PathsById& paths_of(Referent asset, const Catalogue& catalogue) {
    static const std::map<std::string_view, PathsById Catalogue::*> members{
        {sprites_folder, &Catalogue::sprites},   {models_folder, &Catalogue::models},
        {sounds_folder, &Catalogue::sounds},     {music_folder, &Catalogue::tracks},
        {fonts_folder, &Catalogue::fonts},       {terrain_folder, &Catalogue::heightmaps},
        {textures_folder, &Catalogue::textures}, {levels_folder, &Catalogue::levels},
        {prefabs_folder, &Catalogue::prefabs}};
    return catalogue.*members.at(folder_for(asset));
}

bool is_path_of(Referent asset, const fs::path& path) {
    const std::string extension = extension_of(path);
    switch (asset) {
    case Referent::Prefab:
        return is_yaml_path(path);
    case Referent::Model:
        return is_model_extension(extension);
    case Referent::Font:
        return extension == ".ttf" || extension == ".otf" || is_image_extension(extension);
    case Referent::Sound:
    case Referent::Track:
        return is_audio_extension(extension);
    case Referent::Heightmap:
        return is_heightmap_extension(extension);
    default:
        return is_image_extension(extension);
    }
}

std::optional<std::string> source_folder_holding(const ProjectFiles& files, const fs::path& path) {
    const fs::path relative = ProjectFiles(path).root().lexically_relative(files.root());
    const std::string first = relative.empty() ? "" : to_text(*relative.begin());
    return std::ranges::count(source_folders, first) > 0 ? std::optional(first) : std::nullopt;
}

std::vector<std::string> side_files_of(Referent asset, const std::string& id, const Catalogue& catalogue) {
    if (asset != Referent::Heightmap || !catalogue.heightmaps.contains(id)) {
        return {};
    }
    std::vector<std::string> paths = side_file_paths(catalogue.heightmaps.at(id));
    std::erase_if(paths, [&](const std::string& path) { return !catalogue.side_files.contains(path); });
    return paths;
}

std::vector<std::pair<std::string, std::string>>
moves_of_followers(Referent asset, const std::string& from, const std::string& to, const Catalogue& catalogue) {
    if (!is_asset(asset) || !paths_of(asset, catalogue).contains(from)) {
        return {};
    }
    const std::string new_stem = fmt::format("{}/{}", folder_for(asset), to);
    const std::size_t stem_length = paths_of(asset, catalogue).at(from).rfind('.');
    std::vector<std::pair<std::string, std::string>> moves;
    for (const std::string& path : side_files_of(asset, from, catalogue)) {
        moves.emplace_back(path, new_stem + path.substr(stem_length));
    }
    for (const std::string& path : ids_of(catalogue.spare_files)) {
        if (id_of_file(path, folder_for(asset)) == from) {
            moves.emplace_back(path, new_stem + to_text(fs::path(path).extension()));
        }
    }
    return moves;
}

std::string id_of_file(const fs::path& path, std::string_view folder) {
    return composed(to_text(path.lexically_relative(folder).replace_extension()));
}

std::vector<std::string> ids_of(const PathsById& paths) {
    std::vector<std::string> ids;
    for (const auto& [id, path] : paths) {
        ids.push_back(id);
    }
    return ids;
}

std::vector<std::string> known_ids(Referent referent, const Catalogue& catalogue, const Record& project) {
    std::set<std::string> ids;
    if (referent == Referent::EnemyKind) {
        for (const Record& kind : enemy_kinds_of(project)) {
            ids.insert(kind.text(key::id));
        }
    } else {
        add_ids(paths_of(referent, catalogue), ids);
    }
    if (referent == Referent::Sprite) {
        add_ids(catalogue.numbered_animations, ids);
        add_ids(catalogue.tagged_animations, ids);
        for (const builtin::Sprite& sprite : builtin::all_sprites) {
            ids.emplace(sprite.id);
        }
        for (const builtin::Sprite& planet : builtin::all_planets) {
            ids.emplace(planet.id);
        }
        for (const Key<List> list : {key::spins, key::animations}) {
            for (const Value& item : project.list(list)) {
                ids.insert(item.as<Record>().text(key::id));
            }
        }
    } else if (referent == Referent::Sound) {
        for (const std::string_view id : builtin::all_sounds) {
            ids.emplace(id);
        }
    } else if (referent == Referent::Texture) {
        for (const std::string_view id : pack::surface_names) {
            ids.emplace(id);
        }
    }
    return {ids.begin(), ids.end()};
}

} // namespace orrery
