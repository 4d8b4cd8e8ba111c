#pragma once

#include "formats/media/image.h"

namespace orrery {

/// What must be done to a stored picture to set it upright, in this order.
struct Orientation {
    bool is_mirrored = false;   ///< Left to right.
    bool is_flipped = false;    ///< Top to bottom.
    bool is_transposed = false; ///< Rows become columns.

    bool operator==(const Orientation&) const = default;
};

/// Reads the Exif data of a JPEG, PNG or WebP. Missing or damaged data asks for no change.
Orientation exif_orientation(ByteView file);

Image set_upright(const Image& stored, Orientation orientation);

} // namespace orrery
