#include "formats/media/format_rank.h"

#include <set>

namespace orrery {

FormatRank rank_of(const fs::path& path) {
    static const std::set<std::string> others{".webp", ".exr", ".r32", ".flt", ".bil"};
    return others.contains(extension_of(path)) ? FormatRank::Other : FormatRank::Usual;
}

} // namespace orrery
