#pragma once

#include "formats/base/checksum.h"

namespace orrery::pack {

/// Stands for a level's id, so that a save outlives a change to the campaign. The bake refuses two ids with one
/// key.
struct LevelKey {
    std::uint32_t hash = 0;  ///< The id's `name_hash`.
    std::uint32_t check = 0; ///< A second hash of the id, always odd. 0 in a key from a save of version 1.

    static LevelKey of(std::string_view id) { return {name_hash(id), checksum(bytes_of<char>(id)) | 1U}; }

    constexpr auto operator<=>(const LevelKey&) const = default;
};

inline constexpr LevelKey no_level{};

} // namespace orrery::pack
