#pragma once

#include "pipeline/project/catalogue.h"

/// Warnings about files that would otherwise be lost silently. `paths` are all those of one source folder.
namespace orrery {

/// Warns of each file that looks like an asset and is not read, unless it is the source of one that is.
void report_unread_files(std::string_view folder, std::span<const std::string> paths, const Catalogue& catalogue,
                         Diagnostics& problems);

/// Warns of files and folders whose names differ only in letter case, and so are one on Windows and macOS.
void report_case_clashes(std::span<const std::string> paths, Diagnostics& problems);

/// Warns of such clashes between the ids of files whose extensions differ too.
void report_case_clashes(const PathsById& assets, Diagnostics& problems);

} // namespace orrery
