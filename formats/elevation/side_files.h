#pragma once

#include "formats/io/buffer.h"
#include "formats/io/diagnostics.h"

#include <functional>
#include <optional>

namespace orrery {

/// Gives the file at a path, or nothing if there is none.
using SideFileReader = std::function<std::optional<Bytes>(const std::string& path)>;

/// Every path at which a file may describe this heightmap: `.prj`, `.aux.xml`, `.hdr` and world files. Each is the
/// heightmap's path with another ending. The order is the same for any path that has an extension.
std::vector<std::string> side_file_paths(const std::string& heightmap_path);

/// Reads side files straight from the disk, for a heightmap that is in no project.
SideFileReader side_files_on_disk(const Reporter& report);

} // namespace orrery
