#pragma once

#include "formats/io/buffer.h"
#include "formats/io/grid.h"

#include <optional>

/// What must be known of a PNG before stb_image is given it.
namespace orrery {

/// No zlib stream inflates to more than this many times its size.
inline constexpr std::size_t best_deflate_ratio = 1'032;

/// Nothing if the file does not start as a PNG does.
std::optional<Size> stated_png_size(ByteView file);

/// stb_image checks no checksums, and sets memory aside for whatever the header and the chunks claim.
/// False for a file that is no PNG.
bool is_damaged_png(ByteView file);

} // namespace orrery
