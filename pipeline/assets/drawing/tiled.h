#pragma once

#include "pipeline/assets/drawing/reading.h"

namespace orrery::drawing {

/// Reads a Tiled map. See https://doc.mapeditor.org/en/stable/reference/json-map-format.
Sheet read_tiled(const Json& map, const fs::path& path, Reading& reading);

} // namespace orrery::drawing
