#pragma once

#include "formats/source/level.h"
#include "pipeline/level/import/level_import.h"
#include "pipeline/level/import/vocabulary.h"

namespace orrery {

/// Makes a level of a sheet's shapes, and notes in `summary` all but the level's text.
std::optional<Level> import_sheet(drawing::Sheet sheet, const Vocabulary& vocabulary, ImportedLevel& summary,
                                  const Reporter& report);

} // namespace orrery
