#include "formats/psx/tim_view.h"

#include <array>

namespace orrery::psx {
namespace {

/// Takes one block off the front of `rest`. Width and height are trusted over the length field.
std::optional<TimBlockView> take_block(ByteView& rest) {
    if (rest.size() < tim_block_header_bytes) {
        return std::nullopt;
    }
    const VramRect rect{read_u16(rest, 4), read_u16(rest, 6), read_u16(rest, 8), read_u16(rest, 10)};
    const std::size_t count = static_cast<std::size_t>(rect.width) * static_cast<std::size_t>(rect.height);
    if (!fits(rest, tim_block_header_bytes, count, 2)) {
        return std::nullopt;
    }
    const TimBlockView block{rect, read_u32(rest, 0), rest.subspan(tim_block_header_bytes, count * 2)};
    rest = rest.subspan(tim_block_header_bytes + count * 2);
    return block;
}

} // namespace

int TimView::bits_per_pixel() const {
    constexpr std::array<int, tim_mixed_depth + 1> depths{4, 8, 16, 24, 16};
    return depths[flags & tim_depth_mask];
}

TimFault view_tim(ByteView file, TimView& view) {
    if (file.size() < 8 || read_u32(file, 0) != tim_magic) {
        return TimFault::NotTim;
    }
    view = {.flags = read_u32(file, 4)};
    if ((view.flags & tim_depth_mask) > tim_mixed_depth) {
        return TimFault::UnknownDepth;
    }
    ByteView rest = file.subspan(8);
    if ((view.flags & tim_clut_flag) != 0) {
        view.clut = take_block(rest);
        if (!view.clut) {
            return TimFault::CutShort;
        }
    }
    const std::optional<TimBlockView> pixels = take_block(rest);
    if (!pixels) {
        return TimFault::CutShort;
    }
    view.pixels = *pixels;
    view.trailing = rest;
    return TimFault::None;
}

} // namespace orrery::psx
