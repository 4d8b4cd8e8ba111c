#pragma once

#include "pipeline/console/vram_layout.h"

#include <map>

namespace orrery {

inline constexpr std::string_view lock_file_name = "orrery.lock";

struct LockedPlace {
    psx::VramRect pixels;
    std::optional<VramPoint> clut;
    Position position;
};

struct LockedId {
    int id = 0;
    Position position;
    std::string macro; ///< Empty if it is made from the name alone.
};

/// The places and the header's ids that an earlier bake chose, and later ones keep.
struct Lock {
    std::map<std::string, LockedPlace> places; ///< Keyed by picture.
    std::map<std::string, LockedId> ids;
};

Lock read_lock(std::string_view text, const Reporter& report);

/// A line for each entry, in the order of their names, so that branches merge.
std::string lock_text(const Lock& lock);

/// The names of the entries that only one of the two has, or that differ.
std::vector<std::string> lock_differences(const Lock& first, const Lock& second);

} // namespace orrery
