#pragma once

#include "formats/io/files.h"

#include <map>

namespace orrery {

inline constexpr std::string_view manifest_name = "manifest.json";

struct ManifestEntry {
    std::string hash;
    std::size_t bytes = 0;
    std::string group; ///< That of the step that made the file, or empty.

    bool operator==(const ManifestEntry&) const = default;
};

using ManifestEntries = std::map<std::string, ManifestEntry>; ///< By path in the folder.

/// What a bake wrote into a folder.
struct Manifest {
    enum class State {
        Missing,  ///< There is no file, or it is someone else's.
        CutShort, ///< The folder may hold outputs that `files` lacks.
        Unsealed, ///< It has no hash of itself that fits, so `files` is what could be made out.
        Sealed,
    };

    State state = State::Missing;
    ManifestEntries files;
};

/// In a damaged one, each output is still known by its path or else by its hash.
Manifest read_manifest(const fs::path& folder);

std::string manifest_text(const ManifestEntries& files);

} // namespace orrery
