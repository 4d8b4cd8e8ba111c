#pragma once

#include "pipeline/bake/bake.h"
#include "pipeline/package/platform.h"

namespace orrery {

/// Beside the project's file. It is the icon of the page and of the .exe.
inline constexpr std::string_view icon_file_name = "icon.png";

struct GamePackage {
    std::string launcher; ///< The file that starts the game, in the package's folder.
    std::string glibc;    ///< For Linux, the oldest version that will do.
    /// What comes before each path in the package's zip. Nothing if the platform has no zip.
    std::optional<std::string> folder_in_archive;
    fs::path archive; ///< Empty if none was written.
    std::size_t files = 0;
    std::uintmax_t bytes = 0;
};

struct PackageRequest {
    Platform platform = Platform::Linux;
    BakeRequest bake;               ///< The cache, the strictness, the progress and the stop.
    bool allows_unfinished = false; ///< A level that a player can reach may lack its start or its goal.
    bool wants_archive = true;
};

/// The folder of the player that was built with Orrery. If it is missing, the error says how to get it.
std::optional<fs::path> find_packaged_player(Platform platform, Diagnostics& problems);

fs::path default_package_folder(const ProjectFiles& files, Platform platform);

/// Bakes the game into `folder` with a copy of the player, so that it runs where Orrery is not installed. A zip
/// goes beside the folder. A request that is stopped gives nothing, and no error.
///
/// The folder must be new, empty or an earlier package. The new contents are swapped in at once, as a bake's are,
/// and files that were added are kept. Problems name sources relative to the project, and other files absolutely.
std::optional<GamePackage> package_game(const ProjectFiles& files, const fs::path& folder, PackageRequest request,
                                        Diagnostics& problems);

} // namespace orrery
