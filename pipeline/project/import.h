#pragma once

#include "pipeline/project/catalogue.h"

namespace orrery {

/// The kind of asset that a file most likely is, by its extension. An image is a sprite, and audio a sound.
std::optional<Referent> likely_asset(const fs::path& path);

/// Copies assets into a project, and returns their ids. A folder is copied with its name and its subfolders. A
/// model brings its materials and textures, a sprite its Aseprite sheet, and a heightmap its side files. A file
/// that does not decode is refused, and one whose id is taken by other bytes gets a number.
std::vector<std::string> import_assets(const ProjectFiles& project, const std::vector<fs::path>& sources,
                                       Referent referent, Diagnostics& problems);

/// Imports one file, under an id of the caller's choice.
std::optional<std::string> import_asset_as(const ProjectFiles& project, const fs::path& source, Referent referent,
                                           const std::string& id, Diagnostics& problems);

/// Whether the id can be a file's path in an asset folder: no part of it is empty or starts with a dot.
bool is_valid_asset_id(const std::string& id);

} // namespace orrery
