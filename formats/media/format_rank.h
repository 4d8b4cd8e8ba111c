#pragma once

#include "formats/io/files.h"

namespace orrery {

/// Of files that differ only in their extension, that of the lowest rank is used. The others are taken to be its
/// source, or copies of it.
enum class FormatRank { Usual, Other, Source };

FormatRank rank_of(const fs::path& path);

/// Leaves out each file that yields to another. Those of the usual rank never do.
std::vector<std::string> without_spare_files(std::vector<std::string> paths);

} // namespace orrery
