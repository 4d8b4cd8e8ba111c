#pragma once

#include <array>
#include <string_view>

namespace orrery {

/// What a game can be packaged for.
enum class Platform { Linux, Windows, Web };

struct PlatformInfo {
    Platform platform;
    std::string_view name; ///< On the command line, and of its player's folder.
    std::string_view title;
    std::string_view summary;
    std::string_view default_folder; ///< In the project's `baked` folder.
};

inline constexpr std::array platforms{
    PlatformInfo{Platform::Linux, "linux", "Linux", "A folder with all the libraries that it needs.", "package"},
    PlatformInfo{Platform::Windows, "windows", "Windows", "A folder and a zip, with the game's own .exe.",
                 "package-windows"},
    PlatformInfo{Platform::Web, "web", "Web", "A page for any web server, and a zip for itch.io.", "package-web"},
};

constexpr const PlatformInfo& info_of(Platform platform) {
    return platforms[static_cast<std::size_t>(platform)];
}

} // namespace orrery
