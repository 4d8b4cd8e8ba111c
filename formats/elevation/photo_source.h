#pragma once

#include "formats/elevation/description.h"
#include "formats/elevation/photo.h"

#include <glm/ext/vector_uint4_sized.hpp>

#include <memory>

namespace orrery::elevation {

/// Red, green, blue and alpha, with 16 bits each.
using WidePixel = glm::u16vec4;

/// A photograph that is read row by row, so that a large one need not be held whole.
class PhotoSource {
public:
    virtual ~PhotoSource() = default;

    Size size;
    Description description;

    /// Chooses a copy in the file that is at most `shrink` times smaller, and the part of it that `row` will read.
    /// Returns that copy's size. `window` is of the full size.
    virtual std::optional<Size> prepare(Rect window, double shrink, const Reporter& report) = 0;

    /// Fills `pixels` from `left` on. Colours are not multiplied by alpha. Rows are asked for from the top down.
    virtual bool read_row(int left, int y, std::span<WidePixel> pixels, const Reporter& report) = 0;

    /// Whether the samples have more than 8 bits, and so may use only the darkest part of their range.
    virtual bool is_deep() const { return false; }
};

/// Null if it cannot be read. `file` must outlive the result.
std::unique_ptr<PhotoSource> open_tiff_photo(ByteView file, const Reporter& report);

/// The pixels of a copy of size `to` that cover `window` of one of size `from`.
Rect scaled_window(Rect window, Size from, Size to);

} // namespace orrery::elevation
