#pragma once

#include "formats/io/files.h"

namespace orrery {

/// Among files that differ only in their extension, the one with the lowest rank is used. The others are taken to
/// be its source, or copies of it.
enum class FormatRank { Usual, Other, Source };

FormatRank rank_of(const fs::path& path);

/// Leaves out each file that is outranked by another. A file of the usual rank is always kept.
std::vector<std::string> without_spare_files(std::vector<std::string> paths);

} // namespace orrery
