#pragma once

#include "pipeline/engine/output_folder.h"

namespace orrery {

/// Whether there is nothing at `path`, or only a zip that `write_archive` wrote.
bool is_free_for_archive(const fs::path& path);

/// Writes a zip with `prefix` before each file's path. The same files always give the same bytes. If it fails, an
/// earlier zip is left as it was.
bool write_archive(const fs::path& path, const StagedFiles& files, const std::string& prefix,
                   const Reporter& report);

} // namespace orrery
