#pragma once

#include "formats/io/buffer.h"

namespace orrery::importer {

/// Assimp holds a whole model, and all that its header promises, before anything can be counted. So this counts an
/// STL, PLY or OFF first. It throws `Refusal` if that is past the limit, or more than the file can hold.
void check_stated_size(ByteView file, std::string_view extension);

} // namespace orrery::importer
