#pragma once

#include "formats/source/level.h"

#include <functional>

namespace orrery {

/// Null for a prefab that is missing or cannot be read. The result outlives the call that asks.
using PrefabFinder = std::function<const Level*(const std::string& id)>;

/// Separates an instance's id from the id of an object in its prefab.
inline constexpr char member_mark = '/';

/// The point of a prefab that is put at an instance's place.
Pair origin_of(const Record& settings);

/// The objects that an instance stands for, moved to its place, with its id as a prefix of theirs. Problems with
/// them are reported at the instance's line. A nested instance is followed by its members.
std::vector<Record> members_of(const Record& instance, LevelKind kind, const PrefabFinder& find,
                               const Reporter& report);

/// Gives the reporter for problems in a prefab's file.
using PrefabReporter = std::function<Reporter(const std::string& id)>;

/// Adds every instance's members to the level. The instances stay, and the bake passes over them. A ring of prefabs
/// is reported in the same words and place, whichever file leads into it.
void expand_prefabs(Level& level, const PrefabFinder& find, const Reporter& report,
                    const PrefabReporter& report_in);

} // namespace orrery
