#include "formats/psx/tim.h"

#include "formats/io/limits.h"
#include "formats/psx/tim_view.h"

#include <algorithm>

namespace orrery::psx {
namespace {

void warn_about_block(const TimBlockView& block, std::string_view name, const Reporter& report) {
    const VramRect& rect = block.rect;
    const std::size_t true_bytes = tim_block_header_bytes + block.halfwords.size();
    if (block.stated_bytes != true_bytes) {
        report.warning("the {} block's length field says {} bytes, but its size needs {}; the size is used", name,
                       block.stated_bytes, true_bytes);
    }
    if (block.halfwords.size() % 4 != 0) {
        report.warning("the {} block has an odd number of halfwords, and uploads move whole words; pad it", name);
    }
    if (!rect.is_inside_vram()) {
        report.warning("the {} block, {} x {} halfwords at {},{}, leaves VRAM; place it again before uploading it",
                       name, rect.width, rect.height, rect.x, rect.y);
    }
}

void warn_about_clut(const TimView& view, const Reporter& report) {
    const bool indexed = view.bits_per_pixel() <= 8;
    if (!view.clut) {
        if (indexed) {
            report.warning("the image is indexed but has no CLUT, so it is shown in greys");
        }
        return;
    }
    warn_about_block(*view.clut, "CLUT", report);
    if (!indexed) {
        report.warning("a {}-bit image has no use for its CLUT, which is ignored", view.bits_per_pixel());
    }
    if (view.clut->rect.x % clut_step_x != 0) {
        report.warning("the CLUT is at x = {}, which no primitive can address; move it to a multiple of 16",
                       view.clut->rect.x);
    }
}

void warn_about_deviations(const TimView& view, const Reporter& report) {
    if (view.flags > (tim_depth_mask | tim_clut_flag)) {
        report.warning("the flag word {:#010x} has stray upper bits, which are ignored", view.flags);
    }
    if ((view.flags & tim_depth_mask) == tim_mixed_depth) {
        report.warning("the image is of mixed depth, and is read as 16-bit");
    }
    warn_about_clut(view, report);
    warn_about_block(view.pixels, "pixel", report);
    if (view.pixels.halfwords.empty()) {
        report.warning("the file has no pixels{}", view.clut ? ", only a palette" : "");
    } else if (view.pixels.rect.x == 0 && view.pixels.rect.y == 0) {
        report.warning("the image is at 0,0, over the frame buffer, so it counts as not yet placed");
    }
    if (!view.trailing.empty()) {
        TimView next;
        const bool another = view_tim(view.trailing, next) == TimFault::None;
        report.warning("{} bytes follow the image{} and are ignored", view.trailing.size(),
                       another ? ", starting with another TIM," : "");
    }
}

TimBlock copy_of(const TimBlockView& block) {
    return {block.rect, {block.halfwords.begin(), block.halfwords.end()}};
}

void append_block(Bytes& file, const TimBlock& block) {
    append_u32(file, tim_block_header_bytes + block.halfwords.size());
    for (const int value : {block.rect.x, block.rect.y, block.rect.width, block.rect.height}) {
        append_u16(file, value);
    }
    append(file, block.halfwords);
}

Rgba palette_colour(const Tim& tim, int palette, int index) {
    const int entries = 1 << tim.bits_per_pixel;
    if (!tim.clut) {
        const auto grey = static_cast<std::uint8_t>(index * 255 / (entries - 1));
        return {grey, grey, grey, 255};
    }
    const std::size_t offset = 2 * (Size{entries, palette}.area() + static_cast<std::size_t>(index));
    return fits(tim.clut->halfwords, offset, 2) ? to_rgba(read_u16(tim.clut->halfwords, offset)) : Rgba{};
}

Rgba pixel_of(const Tim& tim, ByteView row, std::size_t x, int palette) {
    switch (tim.bits_per_pixel) {
    case 4:
        return palette_colour(tim, palette, row[x / 2] >> (x % 2 * 4) & 0xF);
    case 8:
        return palette_colour(tim, palette, row[x]);
    case 16:
        return to_rgba(read_u16(row, x * 2));
    default:
        return {row[x * 3], row[x * 3 + 1], row[x * 3 + 2], 255};
    }
}

Tim unplaced_tim(Size size_px, int bits_per_pixel) {
    return {
        .bits_per_pixel = bits_per_pixel,
        .pixels = {.rect = {.width = padded_width_halfwords(size_px, bits_per_pixel), .height = size_px.height}}};
}

} // namespace

int Tim::palette_count() const {
    if (!clut || !is_indexed()) {
        return 0;
    }
    return std::max(1, static_cast<int>(clut->halfwords.size() / 2 >> bits_per_pixel));
}

std::optional<Tim> read_tim(ByteView file, const Reporter& report) {
    TimView view;
    switch (view_tim(file, view)) {
    case TimFault::NotTim:
        report.error("this is not a TIM file: it does not start with the word 0x10");
        return std::nullopt;
    case TimFault::UnknownDepth:
        report.error("the TIM's depth code is {}, and only 0 to 4 exist; the file is damaged",
                     view.flags & tim_depth_mask);
        return std::nullopt;
    case TimFault::CutShort:
        report.error("the TIM is cut short: its header describes more data than the file holds");
        return std::nullopt;
    case TimFault::None:
        break;
    }
    Tim tim{.bits_per_pixel = view.bits_per_pixel(), .pixels = copy_of(view.pixels)};
    if (const Size size = tim.size_px(); std::max(size.width, size.height) > limits::image_side_px) {
        report.error("the image is {} x {} px, past the limit of {} a side", size.width, size.height,
                     limits::image_side_px);
        return std::nullopt;
    }
    if (view.clut) {
        tim.clut = copy_of(*view.clut);
    }
    warn_about_deviations(view, report);
    return tim;
}

std::optional<Tim> read_source_tim(ByteView file, const Reporter& report) {
    Diagnostics problems;
    std::optional<Tim> tim = read_tim(file, Reporter(problems, ""));
    if (!tim) {
        report.relay(problems);
    } else if (tim->size_px().area() == 0) {
        report.error("the TIM has no pixels; move it out of this folder");
        tim.reset();
    } else if (tim->clut && (!tim->is_indexed() || tim->clut->halfwords.empty())) {
        tim->clut.reset();
    }
    return tim;
}

Bytes write_tim(const Tim& tim) {
    Bytes file;
    append_u32(file, tim_magic);
    append_u32(file, static_cast<std::uint32_t>(tim.bits_per_pixel / 8) | (tim.clut ? tim_clut_flag : 0));
    if (tim.clut) {
        append_block(file, *tim.clut);
    }
    append_block(file, tim.pixels);
    return file;
}

Image tim_to_image(const Tim& tim, int palette) {
    Image image(tim.size_px());
    for (int y = 0; y < image.height; ++y) {
        const ByteView row = ByteView(tim.pixels.halfwords).subspan(2 * Size{tim.pixels.rect.width, y}.area());
        for (int x = 0; x < image.width; ++x) {
            image.at(x, y) = pixel_of(tim, row, static_cast<std::size_t>(x), palette);
        }
    }
    return image;
}

int padded_width_halfwords(Size size_px, int bits_per_pixel) {
    const int group_halfwords = bits_per_pixel == 24 ? 3 : 1;
    const int group_px = group_halfwords * 16 / bits_per_pixel;
    const int width = (size_px.width + group_px - 1) / group_px * group_halfwords;
    return width % 2 == 1 && size_px.height % 2 == 1 ? width + group_halfwords : width;
}

Tim make_indexed_tim(const Grid<std::uint8_t>& indices, std::span<const Colour> palette, int bits_per_pixel) {
    Tim tim = unplaced_tim(indices.size(), bits_per_pixel);
    tim.clut = {.rect = {.width = 1 << bits_per_pixel, .height = 1}};
    for (const Colour colour : palette) {
        append_u16(tim.clut->halfwords, colour);
    }
    tim.clut->halfwords.resize(std::size_t{2} << bits_per_pixel);

    // The entries that fill the palette up are transparent too.
    const auto clear_index = static_cast<int>(std::ranges::find(palette, transparent) - palette.begin());
    const bool has_clear = clear_index < 1 << bits_per_pixel;
    const int per_halfword = 16 / bits_per_pixel;
    for (int y = 0; y < indices.height; ++y) {
        const int padding = has_clear ? clear_index : indices.at(indices.width - 1, y);
        for (int first = 0; first < tim.size_px().width; first += per_halfword) {
            int halfword = 0;
            for (int x = first; x < first + per_halfword; ++x) {
                halfword |= (x < indices.width ? indices.at(x, y) : padding) << ((x - first) * bits_per_pixel);
            }
            append_u16(tim.pixels.halfwords, halfword);
        }
    }
    return tim;
}

Tim make_16_bit_tim(const Grid<Colour>& colours) {
    Tim tim = unplaced_tim(colours.size(), 16);
    for (int y = 0; y < colours.height; ++y) {
        for (int x = 0; x < tim.size_px().width; ++x) {
            append_u16(tim.pixels.halfwords, x < colours.width ? colours.at(x, y) : transparent);
        }
    }
    return tim;
}

Tim make_24_bit_tim(const Image& image) {
    Tim tim = unplaced_tim(image.size(), 24);
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < tim.size_px().width; ++x) {
            const Rgba pixel = x < image.width && image.at(x, y).a != 0 ? image.at(x, y) : Rgba{};
            tim.pixels.halfwords.insert(tim.pixels.halfwords.end(), {pixel.r, pixel.g, pixel.b});
        }
    }
    return tim;
}

} // namespace orrery::psx
