#pragma once

#include "formats/io/files.h"

namespace orrery {

/// Of files that differ only in their extension, that of the lowest rank is used. The others are taken to be its
/// source, or copies of it.
enum class FormatRank { Usual, Other, Source };

FormatRank rank_of(const fs::path& path);

} // namespace orrery
