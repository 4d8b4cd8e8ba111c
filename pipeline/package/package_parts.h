#pragma once

#include "pipeline/engine/output_folder.h"
#include "pipeline/package/game_package.h"

/// What each platform's package is made from. These functions throw `fs::filesystem_error`.
namespace orrery {

/// A folder of files that Orrery made.
struct FileSet {
    fs::path folder;
    std::vector<std::string> paths; ///< Sorted.

    static FileSet in(const fs::path& folder);
    Bytes read(std::string_view path) const;
};

struct PackageParts {
    std::string title;
    const ProjectFiles& project;
    FileSet player;
    FileSet baked; ///< The desktop's bake, less its manifest.
    const BakeReport& report;
    const fs::path& destination; ///< It may hold an earlier package.
    const BakeRequest& request;  ///< For its progress and its stop.
};

// Each fills `output`, or reports an error.
GamePackage add_linux_package(const PackageParts& parts, OutputFolder& output, Diagnostics& problems);
GamePackage add_windows_package(const PackageParts& parts, OutputFolder& output, Diagnostics& problems);
GamePackage add_web_package(const PackageParts& parts, OutputFolder& output, Diagnostics& problems);

/// Adds the bake as `desktop`, where the desktop's player looks for it.
void add_desktop_bake(const PackageParts& parts, OutputFolder& output);

} // namespace orrery
