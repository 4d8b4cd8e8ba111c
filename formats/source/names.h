#pragma once

#include "formats/source/object_type.h"

/// A project's own names and Orrery's. Only the words of format 1's first release are reserved. An own type, field
/// or enemy kind wins over any later built-in of its name, so that adding a word never breaks a project.
namespace orrery {

/// In a file, this before a name means the built-in one.
inline constexpr std::string_view builtin_prefix = "builtin/";

/// In code, this is before the name of each own type and field.
inline constexpr std::string_view own_prefix = "own/";

/// The name on the screen of a type or field, given its name in code.
constexpr std::string_view shown_name(std::string_view name) {
    return name.starts_with(own_prefix) ? name.substr(own_prefix.size()) : name;
}

bool is_reserved_type(std::string_view type);
bool is_reserved_enemy_kind(std::string_view kind);

/// `table` is a level's, a built-in type's or an own type's.
bool is_reserved_key(LevelKind kind, const Table& table, std::string_view key);

} // namespace orrery
