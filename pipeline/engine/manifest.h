#pragma once

#include "formats/io/files.h"

#include <map>

namespace orrery {

inline constexpr std::string_view manifest_name = "manifest.json";

struct ManifestEntry {
    std::string hash;
    std::size_t bytes = 0;
    std::string group; ///< The group of the step that made the file, or empty.

    bool operator==(const ManifestEntry&) const = default;
};

using ManifestEntries = std::map<std::string, ManifestEntry>; ///< Keyed by path in the folder.

/// What a bake wrote into a folder.
struct Manifest {
    enum class State {
        Missing,  ///< There is no file, or it is someone else's.
        CutShort, ///< The folder may hold outputs that `files` lacks.
        Unsealed, ///< The manifest's hash of itself is missing or wrong, so `files` is a best effort.
        Sealed,
    };

    State state = State::Missing;
    ManifestEntries files;
};

/// In a damaged manifest, each output is still known by its path or else by its hash.
Manifest read_manifest(const fs::path& folder);

std::string manifest_text(const ManifestEntries& files);

} // namespace orrery
