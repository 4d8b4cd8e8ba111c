#pragma once

#include "formats/source/object_type.h"

namespace orrery {

/// The table for one of a project's `types`, before its declared fields are added. Nothing if the type is `like`
/// one that this kind of level lacks. A faulty default is reported and left out.
std::optional<Table> own_object_table(LevelKind kind, const Record& declared, const Reporter& report);

} // namespace orrery
