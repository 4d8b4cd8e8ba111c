#pragma once

#include "formats/io/diagnostics.h"
#include "formats/pack/theme.h"
#include "formats/source/tables.h"

namespace orrery::key {
inline constexpr Key<Record> theme{"theme"};
} // namespace orrery::key

namespace orrery {

Field theme_field();

/// Reads the project's `theme`. A colour that is misspelt is reported, and keeps its default.
pack::Theme theme_of(const Record& project, const Reporter& report);

} // namespace orrery
