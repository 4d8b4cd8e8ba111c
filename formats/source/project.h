#pragma once

#include "formats/source/tables.h"

#include <optional>

namespace orrery {

inline constexpr std::string_view project_file_name = "orrery.yaml";

/// Nothing if the text cannot be read at all. A result may still come with errors.
std::optional<Record> read_project(std::string_view text, const Reporter& report);

/// The text of a project's file, changed only where `edited` differs from it. Nothing if the text cannot be read,
/// or if the result would not read back as `edited`.
std::optional<std::string> rewrite_project(std::string_view text, const Record& edited);

/// The project's own kinds and the built-in ones, sorted by id.
std::vector<Record> enemy_kinds_of(const Record& project);

/// The kind that `builtin/NAME` means, even if the project redefines NAME. Null for any other id.
const Record* find_builtin_enemy_kind(std::string_view id);

/// Whether `table` describes what a field with that key holds, at any depth of the project's settings.
bool is_under(const Table& table, FieldKey field);

/// Null if no record in the list has that id.
const Record* find_by_id(const List& records, std::string_view id);

} // namespace orrery
