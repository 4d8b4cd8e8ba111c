#pragma once

#include "formats/io/buffer.h"

#include <tiffio.h>

#include <memory>
#include <optional>

namespace orrery::elevation {

/// libtiff over bytes in memory, with its messages kept and not printed.
class TiffFile {
public:
    explicit TiffFile(ByteView bytes);
    TiffFile(const TiffFile&) = delete;

    /// Null if the bytes are not a TIFF.
    TIFF* get() const { return tiff_.get(); }

    const std::string& first_error() const { return first_error_; }

    /// A tag that holds one number of this type, or else its default.
    template <typename Number>
    Number number(ttag_t tag) const {
        Number value = 0;
        TIFFGetFieldDefaulted(get(), tag, &value);
        return value;
    }

    /// A tag that libtiff does not know, as GeoTIFF's are. Empty if it is absent or of another type.
    template <typename Item>
    std::span<const Item> extra(ttag_t tag, TIFFDataType type) const {
        const TIFFField* field = TIFFFindField(get(), tag, type);
        std::uint32_t count = 0;
        const Item* items = nullptr;
        const bool is_counted = field != nullptr && TIFFFieldReadCount(field) == TIFF_VARIABLE2;
        return is_counted && TIFFGetField(get(), tag, &count, &items) == 1 ? std::span(items, count)
                                                                           : std::span<const Item>();
    }

private:
    ByteView bytes_;
    std::size_t offset_ = 0;
    std::string first_error_;
    std::unique_ptr<TIFF, void (*)(TIFF*)> tiff_{nullptr, TIFFClose};
};

} // namespace orrery::elevation
