#pragma once

#include "formats/io/files.h"
#include "pipeline/assets/atlas/sprite_files.h"

namespace orrery {

struct GridRule {
    std::string pattern; ///< A shell pattern for paths under the folder, in which `*` also matches `/`.
    Size grid;
};

struct FolderSettings {
    std::vector<GridRule> grids; ///< The last that matches a file counts.
    std::optional<double> frames_per_second;
    std::optional<glm::dvec2> pivot;
    bool trim = true;
};

/// Reads the images among `paths`, which are relative to `folder`, with the Aseprite JSON files that describe
/// them. Sprites are named by path, and numbered files make animations.
std::optional<SpriteSet> read_sprite_folder(const fs::path& folder, std::span<const std::string> paths,
                                            const FolderSettings& settings, Diagnostics& problems);

} // namespace orrery
