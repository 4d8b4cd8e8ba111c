#pragma once

#include "formats/source/level.h"

/// The `triggers` of a project's types. In them, `self` is the object and `self.FIELD` is one of its fields.
namespace orrery {

/// The table of one of a type's triggers, which has no id, type or place.
const Table& type_trigger_table();

/// Adds a trigger to the level for each object and each trigger of its type, and notes it in `Level::owners`. A
/// problem with such a trigger is reported where the project's file has it.
void add_type_triggers(Level& level, const List& types, const Reporter& report);

} // namespace orrery
