#pragma once

#include "pipeline/project/project_files.h"

namespace orrery {

enum class PngUse { Picture, MaybeHeightmap };

/// As `read_file`, with the limits of the file's kind. A large image or heightmap whose header is past them is
/// refused before it is read.
std::optional<Bytes> read_source(const fs::path& path, const Reporter& report, PngUse use = PngUse::MaybeHeightmap);

/// Refuses a path that leads out of the project, by its spelling or through a link. The file need not exist.
bool check_inside(const ProjectFiles& project, const fs::path& path, const Reporter& report);

/// As `write_file`, but never through a link that leads out of the project.
bool write_inside(const ProjectFiles& project, const fs::path& path, ByteView bytes, const Reporter& report,
                  Durability durability = Durability::Synced);

} // namespace orrery
