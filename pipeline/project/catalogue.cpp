#include "pipeline/project/catalogue.h"

#include "formats/elevation/heightmap.h"
#include "formats/media/audio.h"
#include "formats/source/project.h"
#include "pipeline/atlas/sprite_files.h"
#include "pipeline/model/import.h"
#include "pipeline/project/text_file.h"
#include "runtime/game/builtin_sounds.h"
#include "runtime/game/builtin_sprites.h"

#include <algorithm>
#include <set>

namespace orrery {
namespace {

std::string id_of_file(const fs::path& path, std::string_view folder) {
    return composed(path.lexically_relative(folder).replace_extension().generic_string());
}

template <typename IsWanted>
PathsById scan_folder(const ProjectFiles& files, std::string_view folder, IsWanted is_wanted,
                      Diagnostics& problems) {
    PathsById paths;
    for (const std::string& path : files.list(std::string(folder), problems)) {
        if (!is_wanted(path)) {
            continue;
        }
        if (Diagnostics ignored; decode_text(to_bytes(path), Reporter(ignored, "")) != path) {
            Reporter(problems, path).error("the file's name is not UTF-8, so no level could name it; rename it");
            continue;
        }
        const std::string id = id_of_file(path, folder);
        if (const auto [first, is_new] = paths.emplace(id, path); !is_new) {
            Reporter(problems, path)
                .error("this file and {} both have the id '{}'; rename or remove one", first->second, id);
        }
    }
    return paths;
}

void add_aseprite_sheets(const ProjectFiles& files, Catalogue& catalogue, Diagnostics& problems) {
    std::vector<std::string> images;
    for (const auto& [id, path] : catalogue.sprites) {
        images.push_back(path);
    }
    Diagnostics reported_with_the_sprites;
    for (const std::string& path : files.list(std::string(sprites_folder), reported_with_the_sprites)) {
        const Reporter report(problems, path);
        const std::optional<Bytes> json = extension_of(path) == ".json" ? files.read(path, problems) : std::nullopt;
        const std::optional<AsepriteSheet> sheet = json ? read_aseprite_sheet(*json, report) : std::nullopt;
        if (!sheet) {
            continue;
        }
        const std::optional<std::string> image = image_of_sheet(*sheet, path, images);
        if (!image) {
            report.error("this Aseprite sheet's image, {}, is not beside it; export both into one folder",
                         sheet->image);
            continue;
        }
        const std::string id = id_of_file(*image, sprites_folder);
        if (!catalogue.aseprite_sheets.emplace(id, path).second) {
            report.error("{} also describes {}; remove one of them", catalogue.aseprite_sheets[id], *image);
        }
        for (const auto& tag : sheet->tags) {
            catalogue.tagged_animations[fmt::format("{}/{}", id, tag.name)] = id;
        }
    }
}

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
    const std::string first = relative.empty() ? "" : relative.begin()->string();
    return std::ranges::count(source_folders, first) > 0 ? std::optional(first) : std::nullopt;
}

Catalogue scan_catalogue(const ProjectFiles& files, Diagnostics& problems) {
    const auto is_level = [&problems](const fs::path& path) {
        const bool is_nested = path.parent_path() != levels_folder;
        if (is_yaml_path(path) && is_nested) {
            Reporter(problems, path.string())
                .warning("a level in a subfolder is not baked; move it up into {}/", levels_folder);
        }
        return is_yaml_path(path) && !is_nested;
    };
    const auto scan = [&](Referent asset) {
        return scan_folder(
            files, folder_for(asset), [asset](const fs::path& path) { return is_path_of(asset, path); }, problems);
    };
    Catalogue catalogue{.levels = scan_folder(files, levels_folder, is_level, problems),
                        .prefabs = scan(Referent::Prefab),
                        .sprites = scan(Referent::Sprite),
                        .heightmaps = scan(Referent::Heightmap),
                        .textures = scan(Referent::Texture),
                        .models = scan(Referent::Model),
                        .sounds = scan(Referent::Sound),
                        .tracks = scan(Referent::Track),
                        .fonts = scan(Referent::Font)};
    add_aseprite_sheets(files, catalogue, problems);
    catalogue.numbered_animations = numbered_sequences(ids_of(catalogue.sprites));
    return catalogue;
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
            ids.insert(kind.text("id"));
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
        for (const char* list : {"spins", "animations"}) {
            for (const Value& item : project.list(list)) {
                ids.insert(item.as<Record>().text("id"));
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
