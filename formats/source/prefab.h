#pragma once

#include "formats/source/level.h"
#include "formats/source/transform.h"

#include <functional>

namespace orrery {

/// Null for a prefab that is missing or cannot be read. The result outlives the call that asks.
using PrefabFinder = std::function<const Level*(const std::string& id)>;

/// Separates an instance's id from the id of an object in its prefab.
inline constexpr char member_mark = '/';

/// The point of a prefab that is put at an instance's place.
Pair origin_of(const Record& settings);

/// The object that `id` names in a level or a prefab, also through instances, as its own file has it. May be null.
const Record* find_member(const Level& level, std::string_view id, const PrefabFinder& find);

/// The objects that an instance stands for, with its arguments and overrides, moved to its place, and with its id
/// as a prefix of theirs. Problems with them are reported at the value that the instance gives, or else at its
/// line. A nested instance is followed by its members.
std::vector<Record> members_of(const Record& instance, LevelKind kind, const PrefabFinder& find,
                               const Reporter& report);

/// A member before it is moved to its instance's place.
struct Member {
    Record object;
    Transform placing;
};

/// As `members_of`, but each is in the coordinates of its own prefab.
std::vector<Member> unplaced_members_of(const Record& instance, LevelKind kind, const PrefabFinder& find);

/// Gives the reporter for problems in a prefab's file.
using PrefabReporter = std::function<Reporter(const std::string& id)>;

/// Adds every instance's members to the level. The instances stay, less their arguments and overrides, and the bake
/// passes over them. A ring of prefabs is reported in the same words and place, whichever file leads into it.
void expand_prefabs(Level& level, const PrefabFinder& find, const Reporter& report,
                    const PrefabReporter& report_in);

} // namespace orrery
