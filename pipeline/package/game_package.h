#pragma once

#include "pipeline/bake/bake.h"
#include "pipeline/package/system_needs.h"

#include <set>

namespace orrery {

/// The script in a package that starts its game.
inline constexpr std::string_view launcher_name = "play";

struct GamePackage {
    SystemNeeds needs;
    std::set<std::string> debian_packages;
    std::size_t files = 0;
};

struct PackageRequest {
    BakeRequest bake;               ///< The cache, the strictness and the progress.
    bool allows_unfinished = false; ///< A level that a player can reach may lack its start or its goal.
};

/// Bakes the desktop game into `folder` with a copy of the player, so that it runs where Orrery is not installed.
///
/// The folder must be new, empty or an earlier package. The new contents are swapped in at once, as a bake's are,
/// and files that were added are kept. Problems name sources relative to the project, and other files absolutely.
std::optional<GamePackage> package_game(const ProjectFiles& files, const fs::path& folder, PackageRequest request,
                                        Diagnostics& problems);

} // namespace orrery
