#pragma once

#include "formats/source/level_kind.h"

namespace orrery {

/// Adds the fields that `type`, one of a project's `types`, declares. It leaves out those that it reports.
void add_own_fields(Table& table, LevelKind kind, const Record& type, const Reporter& report);

} // namespace orrery
