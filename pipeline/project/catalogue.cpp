#include "pipeline/project/catalogue.h"

#include "formats/elevation/heightmap.h"
#include "formats/source/project.h"
#include "pipeline/project/text_file.h"
#include "runtime/game/builtin_sprites.h"

#include <algorithm>

namespace orrery {
namespace {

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
        const std::string id = fs::path(path.substr(folder.size() + 1)).replace_extension().generic_string();
        if (const auto [first, is_new] = paths.emplace(id, path); !is_new) {
            Reporter(problems, path)
                .error("this file and {} both have the id '{}'; rename or remove one", first->second, id);
        }
    }
    return paths;
}

} // namespace

std::string_view folder_for(Referent asset) {
    if (asset == Referent::Sprite) {
        return sprites_folder;
    }
    return asset == Referent::Texture ? textures_folder : terrain_folder;
}

const PathsById& paths_of(Referent asset, const Catalogue& catalogue) {
    if (asset == Referent::Sprite) {
        return catalogue.sprites;
    }
    return asset == Referent::Texture ? catalogue.textures : catalogue.heightmaps;
}

bool is_sprite_path(const fs::path& path) {
    return is_image_extension(extension_of(path));
}

bool is_heightmap_path(const fs::path& path) {
    return is_heightmap_extension(extension_of(path));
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
    return {.levels = scan_folder(files, levels_folder, is_level, problems),
            .sprites = scan_folder(files, sprites_folder, is_sprite_path, problems),
            .heightmaps = scan_folder(files, terrain_folder, is_heightmap_path, problems),
            .textures = scan_folder(files, textures_folder, is_sprite_path, problems)};
}

std::vector<std::string> ids_of(const PathsById& paths) {
    std::vector<std::string> ids;
    for (const auto& [id, path] : paths) {
        ids.push_back(id);
    }
    return ids;
}

std::vector<std::string> known_ids(Referent referent, const Catalogue& catalogue, const Record& project) {
    std::vector<std::string> ids;
    switch (referent) {
    case Referent::Sprite:
        ids = ids_of(catalogue.sprites);
        for (const builtin::Sprite& sprite : builtin::all_sprites) {
            if (!catalogue.sprites.contains(std::string(sprite.id))) {
                ids.emplace_back(sprite.id);
            }
        }
        break;
    case Referent::Texture:
        ids = ids_of(catalogue.textures);
        for (const std::string_view id : pack::surface_names) {
            if (!catalogue.textures.contains(std::string(id))) {
                ids.emplace_back(id);
            }
        }
        break;
    case Referent::Heightmap:
        return ids_of(catalogue.heightmaps);
    case Referent::Level:
    case Referent::SurfaceLevel:
        return ids_of(catalogue.levels);
    case Referent::EnemyKind:
        for (const Record& kind : enemy_kinds_of(project)) {
            ids.push_back(kind.text("id"));
        }
        break;
    }
    std::ranges::sort(ids);
    return ids;
}

} // namespace orrery
