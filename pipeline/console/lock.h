#pragma once

#include "pipeline/console/vram_layout.h"

#include <functional>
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
};

/// The places and the header's ids that an earlier bake chose, and later ones keep.
struct Lock {
    std::map<std::string, LockedPlace> places; ///< Keyed by picture.
    std::map<std::string, LockedId> ids;
};

Lock read_lock(std::string_view text, const Reporter& report);

/// A line for each entry, in the order of their names, so that branches merge.
std::string lock_text(const Lock& lock);

/// A number for each name of one kind: the lock's, or else the next after all that `is_of_kind` has there.
std::vector<int> assign_ids(std::span<const std::string> names, const Lock& lock,
                            const std::function<bool(const std::string&)>& is_of_kind, const Reporter& report);

} // namespace orrery
