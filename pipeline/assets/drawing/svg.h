#pragma once

#include "pipeline/assets/drawing/documents.h"

namespace orrery::drawing {

/// Reads a drawing at the size that a browser shows it. Colours and the widths of strokes do not count.
Sheet read_svg(pugi::xml_node root, Reading& reading);

} // namespace orrery::drawing
