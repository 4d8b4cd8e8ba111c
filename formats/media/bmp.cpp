#include "formats/media/bmp.h"

#include "formats/media/image_ops.h"
#include "formats/media/packed_pixel.h"

namespace orrery {
namespace {

constexpr std::size_t bmp_info_offset = 14;
constexpr std::size_t bmp_core_info_bytes = 12; ///< OS/2 1.x and Windows 2.
constexpr std::size_t bmp_plain_info_bytes = 40;

/// The values are those of the format.
enum class BmpCoding : std::uint32_t { Plain = 0, Rle8 = 1, Rle4 = 2, Masks = 3, MasksWithAlpha = 6 };

struct BmpLayout {
    std::size_t info_bytes = 0;
    std::size_t pixels_offset = 0;
    Size size;
    bool is_top_down = false;
    std::size_t bits = 0;
    BmpCoding coding = BmpCoding::Plain;

    bool is_run_length() const { return coding == BmpCoding::Rle8 || coding == BmpCoding::Rle4; }
    int y_of(int row) const { return is_top_down ? row : size.height - 1 - row; }
};

std::optional<BmpLayout> read_bmp_layout(ByteView file) {
    constexpr std::size_t least_full_info_bytes = 16; // OS/2 2.x may leave out the fields after these.
    if (!fits(file, bmp_info_offset, 4) || !fits(file, bmp_info_offset, read_u32(file, bmp_info_offset))) {
        return std::nullopt;
    }
    const ByteView info = file.subspan(bmp_info_offset, read_u32(file, bmp_info_offset));
    BmpLayout layout{.info_bytes = info.size(), .pixels_offset = read_u32(file, 10)};
    if (info.size() == bmp_core_info_bytes) {
        layout.size = {read_u16(info, 4), read_u16(info, 6)};
        layout.bits = read_u16(info, 10);
    } else if (info.size() >= least_full_info_bytes) {
        const int height = std::max(static_cast<int>(read_u32(info, 8)), -INT32_MAX);
        layout.size = {static_cast<int>(read_u32(info, 4)), std::abs(height)};
        layout.is_top_down = height < 0;
        layout.bits = read_u16(info, 14);
        layout.coding = fits(info, 16, 4) ? BmpCoding{read_u32(info, 16)} : BmpCoding::Plain;
    }
    return layout.size.width > 0 && layout.size.height > 0 ? std::optional(layout) : std::nullopt;
}

/// OS/2 has other meanings for 3 and 4, at depths that Windows does not allow for them.
bool is_known_bmp_coding(const BmpLayout& layout) {
    switch (layout.coding) {
    case BmpCoding::Plain:
        return layout.bits == 24 || (std::has_single_bit(layout.bits) && layout.bits <= 32);
    case BmpCoding::Rle8:
        return layout.bits == 8;
    case BmpCoding::Rle4:
        return layout.bits == 4;
    case BmpCoding::Masks:
    case BmpCoding::MasksWithAlpha:
        return layout.bits == 16 || layout.bits == 24 || layout.bits == 32;
    }
    return false;
}

/// The masks lie in the same place whether they are a part of the header or follow it.
std::optional<PixelMasks> read_bmp_masks(ByteView file, const BmpLayout& layout) {
    if (layout.coding == BmpCoding::Plain || layout.is_run_length()) {
        return layout.bits == 32 ? argb8888_masks : layout.bits == 16 ? rgb555_masks : rgb888_masks;
    }
    constexpr std::size_t first = bmp_info_offset + bmp_plain_info_bytes;
    const bool has_alpha =
        layout.coding == BmpCoding::MasksWithAlpha || layout.info_bytes >= bmp_plain_info_bytes + 16;
    if (!fits(file, first, has_alpha ? 4 : 3, 4)) {
        return std::nullopt;
    }
    return PixelMasks{read_u32(file, first), read_u32(file, first + 4), read_u32(file, first + 8),
                      has_alpha ? read_u32(file, first + 12) : 0};
}

using BmpPalette = std::array<Rgba, 256>;

/// The palette fills the room between the header and the pixels. Other indices are black.
BmpPalette read_bmp_palette(ByteView file, const BmpLayout& layout) {
    const std::size_t entry_bytes = layout.info_bytes == bmp_core_info_bytes ? 3 : 4;
    BmpPalette palette;
    std::size_t offset = bmp_info_offset + layout.info_bytes;
    for (Rgba& colour : palette) {
        colour = Rgba::hex(offset + 3 <= layout.pixels_offset ? packed_value(file.subspan(offset, 3)) : 0);
        offset += entry_bytes;
    }
    return palette;
}

/// Reads one index from indices of `bits` each, packed from the top of each byte down.
std::size_t bmp_index_at(ByteView bytes, std::size_t place, std::size_t bits) {
    const std::size_t first_bit = place * bits;
    return std::size_t{bytes[first_bit / 8]} >> (8 - bits - first_bit % 8) & ((std::size_t{1} << bits) - 1);
}

std::optional<Image> read_bmp_rows(ByteView pixels, const BmpLayout& layout, const BmpPalette& palette,
                                   const PixelMasks& masks) {
    const auto width = static_cast<std::size_t>(layout.size.width);
    const std::size_t row_bytes = (width * layout.bits + 7) / 8;
    const std::size_t stride = (row_bytes + 3) / 4 * 4;
    if (!fits(pixels, stride * static_cast<std::size_t>(layout.size.height - 1), row_bytes)) {
        return std::nullopt;
    }
    const std::size_t pixel_bytes = layout.bits / 8;
    Image image(layout.size);
    for (int row = 0; row < image.height; ++row) {
        const ByteView stored = pixels.subspan(stride * static_cast<std::size_t>(row), row_bytes);
        Rgba* const out = &image.at(0, layout.y_of(row));
        for (std::size_t x = 0; x < width; ++x) {
            out[x] = layout.bits <= 8 ? palette[bmp_index_at(stored, x, layout.bits)]
                                      : masks.colour_of(packed_value(stored.subspan(x * pixel_bytes, pixel_bytes)));
        }
    }
    return image;
}

/// Pixels that the runs skip have the first colour. Some writers run on into a row's padding, which is dropped.
std::optional<Image> read_bmp_runs(ByteView codes, const BmpLayout& layout, const BmpPalette& palette) {
    enum Escape : std::uint8_t { EndOfRow, EndOfImage, Skip };
    Image image(layout.size, palette[0]);
    int x = 0;
    int row = 0;
    const auto put = [&](ByteView indices, std::size_t place) {
        if (x < image.width) {
            image.at(x++, layout.y_of(row)) = palette[bmp_index_at(indices, place, layout.bits)];
        }
    };
    while (row < image.height && codes.size() >= 2) {
        const ByteView pair = codes.first(2);
        codes = codes.subspan(2);
        if (pair[0] > 0) {
            for (std::size_t place = 0; place < pair[0]; ++place) {
                put(pair.last(1), place % (8 / layout.bits));
            }
            continue;
        }
        const std::size_t count = pair[1];
        const std::size_t more_bytes = count > Skip ? (count * layout.bits + 15) / 16 * 2 : count == Skip ? 2 : 0;
        if (codes.size() < more_bytes) {
            return std::nullopt;
        }
        if (count == EndOfRow) {
            x = 0;
            ++row;
        } else if (count == EndOfImage) {
            row = image.height;
        } else if (count == Skip) {
            x = std::min(x + codes[0], image.width);
            row += codes[1];
        } else {
            for (std::size_t place = 0; place < count; ++place) {
                put(codes, place);
            }
        }
        codes = codes.subspan(more_bytes);
    }
    const bool is_whole = row >= image.height || (row == image.height - 1 && x == image.width);
    return is_whole ? std::optional(std::move(image)) : std::nullopt;
}

std::optional<Image> read_bmp_pixels(ByteView file, const BmpLayout& layout) {
    const std::optional<PixelMasks> masks = read_bmp_masks(file, layout);
    if (!masks || layout.pixels_offset > file.size() ||
        layout.pixels_offset < bmp_info_offset + layout.info_bytes) {
        return std::nullopt;
    }
    const ByteView pixels = file.subspan(layout.pixels_offset);
    const BmpPalette palette = read_bmp_palette(file, layout);
    return layout.is_run_length() ? read_bmp_runs(pixels, layout, palette)
                                  : read_bmp_rows(pixels, layout, palette, *masks);
}

} // namespace

bool is_bmp(ByteView file) {
    return as_text(file).starts_with("BM");
}

std::optional<ImageHeader> read_bmp_header(ByteView file) {
    const std::optional<BmpLayout> layout = read_bmp_layout(file);
    if (!layout) {
        return std::nullopt;
    }
    const bool has_alpha = !read_bmp_masks(file, *layout).value_or(PixelMasks{}).alpha.is_empty();
    return ImageHeader{.stored_size = layout->size, .channels = has_alpha ? 4 : 3, .bits_per_channel = 8};
}

bool decode_bmp(ByteView file, const Reporter& report, const FrameUse& use) {
    const std::optional<BmpLayout> layout = read_bmp_layout(file);
    if (layout && !check_image_size(layout->size, report)) {
        return false;
    }
    if (layout && !is_known_bmp_coding(*layout)) {
        report.error("this BMP has compression {} at {} bits a pixel, which cannot be read; export it as PNG",
                     static_cast<std::uint32_t>(layout->coding), layout->bits);
        return false;
    }
    std::optional<Image> image = layout ? read_bmp_pixels(file, *layout) : std::nullopt;
    if (!image) {
        report_damaged_image(report);
        return false;
    }
    // With no masks the fourth byte is meant to be unused, and is zero, yet many writers keep alpha there.
    if (layout->coding == BmpCoding::Plain && is_wholly_clear(*image)) {
        make_opaque(*image);
    }
    use(*image, 0);
    return true;
}

} // namespace orrery
