#pragma once

#include "formats/source/level_kind.h"

namespace orrery {

/// Adds the fields that `type`, one of a project's `types`, declares. A faulty field is reported and left out.
void add_own_fields(Table& table, LevelKind kind, const Record& type, const Reporter& report);

/// The table of an item of a type's `fields`.
const Table& own_field_table();

} // namespace orrery
