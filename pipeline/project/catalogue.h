#pragma once

#include "formats/source/field.h"
#include "pipeline/project/project_files.h"

#include <algorithm>

namespace orrery {

inline constexpr std::string_view levels_folder = "levels";
inline constexpr std::string_view prefabs_folder = "prefabs";
inline constexpr std::string_view sprites_folder = "sprites";
inline constexpr std::string_view models_folder = "models";
inline constexpr std::string_view sounds_folder = "sounds";
inline constexpr std::string_view terrain_folder = "terrain";

using PathsById = std::map<std::string, std::string>;

/// What a project's folders hold. An id is a file's path in its folder, less the extension.
struct Catalogue {
    PathsById levels;
    PathsById prefabs;
    PathsById sprites;
    PathsById heightmaps;
    PathsById textures;
    PathsById photos;
    PathsById models;
    PathsById sounds;
    PathsById tracks;
    PathsById fonts;
    PathsById aseprite_sheets; ///< The JSON that describes a sprite, by the sprite's id.
    PathsById side_files;      ///< The files that describe a heightmap or a photo, keyed by path.
    PathsById spare_files;     ///< Readable files whose id another file has taken, keyed by path.

    /// The sprite ids that have no file, each with the sprites that its frames come from.
    std::map<std::string, std::vector<std::string>> numbered_animations;
    std::map<std::string, std::string> tagged_animations;

    bool operator==(const Catalogue&) const = default;
};

/// Whether files of the kind are imported, and not made in the editor.
bool is_asset(Referent referent);

/// These two take only the kinds that are kept in files.
std::string_view folder_for(Referent asset);
const PathsById& paths_of(Referent asset, const Catalogue& catalogue);

/// Whether a file is of a kind that such an asset can be.
bool is_path_of(Referent asset, const fs::path& path);

/// The folder of a kind of asset that a path is, or lies in, with links followed. The path need not exist.
std::optional<std::string> source_folder_holding(const ProjectFiles& files, const fs::path& path);

/// `settings` are the project's, whose spins and animations keep their ids when a file in a less usual format has
/// the same one.
Catalogue scan_catalogue(const ProjectFiles& files, Diagnostics& problems, const Record* settings = nullptr);

/// Whether files beside an asset of this kind may say where on the Earth it lies.
constexpr bool has_side_files(Referent asset) {
    return asset == Referent::Heightmap || asset == Referent::Photo;
}

/// The files that describe a heightmap or a photo, and are named after it. Any other asset has none.
std::vector<std::string> side_files_of(Referent asset, const std::string& id, const Catalogue& catalogue);

/// The old and new paths of what follows an asset to a new id: its side files, and the files that yield to it.
std::vector<std::pair<std::string, std::string>>
companion_file_moves(Referent asset, const std::string& from, const std::string& to, const Catalogue& catalogue);

/// `path` must be in the asset folder `folder`.
std::string id_of_file(const fs::path& path, std::string_view folder);

std::vector<std::string> ids_of(const PathsById& paths);

/// Every id that a reference may give, sorted. Surface levels give every level's id, since only reading a level
/// tells its kind.
std::vector<std::string> known_ids(Referent referent, const Catalogue& catalogue, const Record& project);

} // namespace orrery
