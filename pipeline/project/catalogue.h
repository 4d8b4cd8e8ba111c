#pragma once

#include "formats/source/field.h"
#include "pipeline/project/project_files.h"

namespace orrery {

inline constexpr std::string_view levels_folder = "levels";
inline constexpr std::string_view sprites_folder = "sprites";
inline constexpr std::string_view terrain_folder = "terrain";

using PathsById = std::map<std::string, std::string>;

/// What a project's folders hold. An id is a file's path in its folder, less the extension.
struct Catalogue {
    PathsById levels;
    PathsById sprites;
    PathsById heightmaps;

    bool operator==(const Catalogue&) const = default;
};

bool is_sprite_path(const fs::path& path);
bool is_heightmap_path(const fs::path& path);

Catalogue scan_catalogue(const ProjectFiles& files, Diagnostics& problems);

std::vector<std::string> ids_of(const PathsById& paths);

/// Every id that a reference may give, sorted. For surface levels it is every level: only reading one tells its
/// kind.
std::vector<std::string> known_ids(Referent referent, const Catalogue& catalogue, const Record& project);

} // namespace orrery
