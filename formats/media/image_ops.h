#pragma once

#include "formats/media/image.h"

namespace orrery {

/// The smallest rectangle around every pixel that is not wholly transparent. An empty image gives its first pixel.
Rect visible_bounds(const Image& image);

/// The same for a part of the image.
Rect visible_bounds(const Image& image, Rect area);

bool is_wholly_clear(const Image& image);
void make_opaque(Image& image);

Image cropped(const Image& image, Rect area);

/// Replaces the pixels from (x, y) on with those of `part`, which must fit.
void paste(Image& image, const Image& part, int x, int y);

/// Keeps the shape, and averages by area with alpha as the weight, so that edges get no dark halo.
/// An image that already fits is returned as it is.
Image shrunk_to_fit(const Image& image, int longest_side_px);

} // namespace orrery
