#include "formats/media/tga.h"

#include "formats/media/image_ops.h"
#include "formats/media/packed_pixel.h"

namespace orrery {
namespace {

/// The values are those of the format.
enum class TgaKind { Mapped = 1, Colour = 2, Grey = 3 };

enum class TgaAlpha { Unstated, None, Straight, Premultiplied };

struct TgaLayout {
    TgaKind kind = TgaKind::Colour;
    bool is_run_length = false;
    Size size;
    std::size_t bits = 0;
    bool has_alpha_bits = false;
    bool is_right_to_left = false;
    bool is_top_down = false;
    bool is_interleaved = false;
    std::size_t map_offset = 0;
    std::size_t first_index = 0;
    std::size_t map_entries = 0;
    std::size_t map_bits = 0;

    std::size_t colour_bits() const { return kind == TgaKind::Mapped ? map_bits : bits; }
};

std::size_t tga_bytes_for(std::size_t bits) {
    return (bits + 7) / 8;
}

bool has_known_tga_depths(const TgaLayout& layout) {
    const bool is_narrow = layout.bits == 8 || layout.bits == 16;
    const std::size_t colour_bits = layout.colour_bits();
    const bool is_colour = colour_bits == 15 || colour_bits == 16 || colour_bits == 24 || colour_bits == 32;
    switch (layout.kind) {
    case TgaKind::Mapped:
        return is_narrow && (is_colour || colour_bits == 8) && layout.map_entries > 0;
    case TgaKind::Colour:
        return is_colour || colour_bits == 8;
    case TgaKind::Grey:
        return is_narrow;
    }
    return false;
}

std::optional<TgaLayout> read_tga_layout(ByteView file) {
    constexpr std::size_t header_bytes = 18;
    constexpr int run_length_bit = 8;
    if (file.size() < header_bytes || file[1] > 1) {
        return std::nullopt;
    }
    const bool has_map = file[1] == 1;
    const int descriptor = file[17];
    const TgaLayout layout{.kind = TgaKind{file[2] & ~run_length_bit},
                           .is_run_length = (file[2] & run_length_bit) != 0,
                           .size = {read_u16(file, 12), read_u16(file, 14)},
                           .bits = file[16],
                           .has_alpha_bits = (descriptor & 0x0F) != 0,
                           .is_right_to_left = (descriptor & 0x10) != 0,
                           .is_top_down = (descriptor & 0x20) != 0,
                           .is_interleaved = (descriptor & 0xC0) != 0,
                           .map_offset = header_bytes + file[0],
                           .first_index = read_u16(file, 3),
                           .map_entries = has_map ? read_u16(file, 5) : std::size_t{0},
                           .map_bits = file[7]};
    return layout.size.area() > 0 && has_known_tga_depths(layout) ? std::optional(layout) : std::nullopt;
}

/// What the extension area says that the fourth channel holds, or else the header.
TgaAlpha read_tga_alpha(ByteView file, const TgaLayout& layout) {
    using namespace std::string_view_literals;
    constexpr std::size_t footer_bytes = 26;
    constexpr std::size_t attributes_type_offset = 494;
    const bool has_footer = file.size() >= footer_bytes && as_text(file).ends_with("TRUEVISION-XFILE.\0"sv);
    const std::size_t extension = has_footer ? read_u32(file, file.size() - footer_bytes) : 0;
    const bool has_extension = extension != 0 && fits(file, extension, attributes_type_offset + 1);
    switch (has_extension ? file[extension + attributes_type_offset] : 0) {
    case 1: // These two are for data that is not alpha.
    case 2:
        return TgaAlpha::None;
    case 3:
        return TgaAlpha::Straight;
    case 4:
        return TgaAlpha::Premultiplied;
    default:
        return layout.has_alpha_bits ? TgaAlpha::Straight : TgaAlpha::Unstated;
    }
}

/// Many writers keep alpha in a spare byte and do not say so. A spare bit is alpha only if that is stated.
PixelMasks tga_masks(const TgaLayout& layout, TgaAlpha alpha) {
    const std::size_t bits = layout.colour_bits();
    PixelMasks masks = rgb555_masks;
    if (layout.kind == TgaKind::Grey || bits == 8) {
        masks = {0xFF, 0xFF, 0xFF, bits == 16 ? 0xFF00U : 0U};
    } else if (bits >= 24) {
        masks = bits == 32 ? argb8888_masks : rgb888_masks;
    } else if (bits == 16 && alpha != TgaAlpha::Unstated) {
        masks = argb1555_masks;
    }
    if (alpha == TgaAlpha::None) {
        masks.alpha = {};
    }
    return masks;
}

/// Gives the pixels in the file's order. A run may go on into the next row.
template <typename ColourOf>
std::optional<Image> read_tga_packets(ByteView data, const TgaLayout& layout, ColourOf colour_of) {
    constexpr std::size_t longest_run = 128;
    const std::size_t pixel_bytes = tga_bytes_for(layout.bits);
    if (layout.size.area() > data.size() * longest_run) {
        return std::nullopt;
    }
    Image image(layout.size);
    for (std::span<Rgba> rest = image.cells; !rest.empty();) {
        std::size_t count = rest.size();
        bool is_run = false;
        if (layout.is_run_length && !data.empty()) {
            count = std::min(count, data[0] % longest_run + 1);
            is_run = data[0] >= longest_run;
            data = data.subspan(1);
        }
        const std::size_t stored_count = is_run ? 1 : count;
        if (!fits(data, 0, stored_count, pixel_bytes)) {
            return std::nullopt;
        }
        for (std::size_t index = 0; index < count; ++index) {
            rest[index] = colour_of(packed_value(data.subspan(is_run ? 0 : index * pixel_bytes, pixel_bytes)));
        }
        data = data.subspan(stored_count * pixel_bytes);
        rest = rest.subspan(count);
    }
    return image;
}

std::optional<Image> read_tga_pixels(ByteView file, const TgaLayout& layout, const PixelMasks& masks) {
    const std::size_t entry_bytes = tga_bytes_for(layout.map_bits);
    if (!fits(file, layout.map_offset, layout.map_entries * entry_bytes)) {
        return std::nullopt;
    }
    const ByteView map = file.subspan(layout.map_offset, layout.map_entries * entry_bytes);
    bool is_in_map = true;
    const auto colour_of = [&](std::uint32_t value) {
        if (layout.kind != TgaKind::Mapped) {
            return masks.colour_of(value);
        }
        const std::size_t entry = value - layout.first_index;
        is_in_map = is_in_map && entry < layout.map_entries;
        return is_in_map ? masks.colour_of(packed_value(map.subspan(entry * entry_bytes, entry_bytes))) : Rgba{};
    };
    std::optional<Image> image = read_tga_packets(file.subspan(layout.map_offset + map.size()), layout, colour_of);
    return is_in_map ? std::move(image) : std::nullopt;
}

void put_tga_in_reading_order(Image& image, const TgaLayout& layout) {
    if (!layout.is_top_down) {
        std::ranges::reverse(image.cells); // This mirrors the rows too.
    }
    if (layout.is_top_down == layout.is_right_to_left) {
        for (int y = 0; y < image.height; ++y) {
            std::reverse(&image.at(0, y), &image.at(0, y) + image.width);
        }
    }
}

void divide_by_alpha(Image& image) {
    for (Rgba& pixel : image.cells) {
        const auto straight = [alpha = std::max<int>(pixel.a, 1)](int sample) {
            return static_cast<std::uint8_t>(std::min((255 * sample + alpha / 2) / alpha, 255));
        };
        pixel = {straight(pixel.r), straight(pixel.g), straight(pixel.b), pixel.a};
    }
}

} // namespace

bool is_tga(ByteView file) {
    return read_tga_layout(file).has_value();
}

std::optional<ImageHeader> read_tga_header(ByteView file) {
    const std::optional<TgaLayout> layout = read_tga_layout(file);
    if (!layout) {
        return std::nullopt;
    }
    const bool has_alpha = !tga_masks(*layout, read_tga_alpha(file, *layout)).alpha.is_empty();
    return ImageHeader{.stored_size = layout->size,
                       .channels = (layout->kind == TgaKind::Grey ? 1 : 3) + (has_alpha ? 1 : 0),
                       .bits_per_channel = 8};
}

bool decode_tga(ByteView file, const Reporter& report, const FrameUse& use) {
    const TgaLayout layout = read_tga_layout(file).value();
    if (!check_image_size(layout.size, report)) {
        return false;
    }
    if (layout.is_interleaved) {
        report.error("this TGA's rows are interleaved, which cannot be read; export it as PNG");
        return false;
    }
    const TgaAlpha alpha = read_tga_alpha(file, layout);
    std::optional<Image> image = read_tga_pixels(file, layout, tga_masks(layout, alpha));
    if (!image) {
        report_damaged_image(report);
        return false;
    }
    put_tga_in_reading_order(*image, layout);
    if (alpha == TgaAlpha::Premultiplied) {
        divide_by_alpha(*image);
    } else if (alpha == TgaAlpha::Unstated && is_wholly_clear(*image)) {
        make_opaque(*image);
    }
    use(*image, 0);
    return true;
}

} // namespace orrery
