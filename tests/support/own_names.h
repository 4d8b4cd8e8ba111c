#pragma once

#include "formats/source/schema.h"

#include <map>

namespace orrery::test {

/// A project in which the level and each type have an own field under every key that Orrery uses anywhere else.
/// The seed picks what each field holds.
struct OwnNames {
    OwnNames(LevelKind kind, std::uint32_t seed);

    std::string project;
    std::string level; ///< Has an object of each type, and sets every own field.

    /// The same project with only the type `chest`, and no own fields. The level needs the heightmap `map`, and
    /// `prefab` as the prefab `post`.
    std::string plain_project;
    std::string plain_level;
    std::string prefab;

    /// The own fields' keys, by the object's id. The level's are under "".
    std::map<std::string, std::vector<std::string>> keys;
};

} // namespace orrery::test
