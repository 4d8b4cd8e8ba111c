#pragma once

#include "formats/media/image.h"

namespace orrery {

/// The smallest rectangle around every pixel that is not wholly transparent. An empty image gives its first pixel.
Rect visible_bounds(const Image& image);

Image cropped(const Image& image, Rect area);

/// Keeps the shape, and averages by area with alpha as the weight, so that edges get no dark halo.
/// An image that already fits is returned as it is.
Image shrunk_to_fit(const Image& image, int longest_side_px);

} // namespace orrery
