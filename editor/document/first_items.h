#pragma once

#include "formats/source/field.h"

namespace orrery::editor {

/// Reads a record from one line of YAML that is known to be right.
Record item_from(std::string_view yaml, const Table& table);

/// What a new item of a list of records starts as. The list is one of a level's settings, or of the project's.
Record first_item_of(const Field& list);

} // namespace orrery::editor
