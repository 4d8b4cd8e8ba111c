#pragma once

#include "formats/io/buffer.h"

namespace orrery::importer {

/// Counts an STL, PLY or OFF before Assimp allocates all that its header promises. Throws `Refusal` if the count is
/// past the limit, or more than the file can hold.
void check_stated_size(ByteView file, std::string_view extension);

} // namespace orrery::importer
