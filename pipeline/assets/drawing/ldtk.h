#pragma once

#include "pipeline/assets/drawing/reading.h"

namespace orrery::drawing {

/// Reads every level of every world of an LDtk project, or one level's own file. See https://ldtk.io/json.
std::vector<Sheet> read_ldtk(const Json& root, const fs::path& path, Reading& reading);

} // namespace orrery::drawing
