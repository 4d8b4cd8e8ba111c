#pragma once

#include "formats/io/buffer.h"
#include "formats/io/diagnostics.h"

namespace orrery {

/// Refuses a heightmap whose header or length is past a limit. No sample is read, so `file` can be a mapping of a
/// file that is too large to read.
bool check_heightmap_header(ByteView file, std::string_view extension, const Reporter& report);

} // namespace orrery
