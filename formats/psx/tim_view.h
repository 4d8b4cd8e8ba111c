#pragma once

#include "formats/base/bytes.h"
#include "formats/psx/vram.h"

#include <optional>

namespace orrery::psx {

inline constexpr std::uint32_t tim_magic = 0x10;
inline constexpr std::uint32_t tim_depth_mask = 0x7;
inline constexpr std::uint32_t tim_clut_flag = 0x8;
inline constexpr std::uint32_t tim_mixed_depth = 4;
inline constexpr std::size_t tim_block_header_bytes = 12;

struct TimBlockView {
    VramRect rect;
    std::uint32_t stated_bytes = 0; ///< The length field, which some tools get wrong.
    ByteView halfwords;             ///< Sized by `rect`.
};

/// A TIM read in place. Freestanding.
struct TimView {
    std::uint32_t flags = 0;
    std::optional<TimBlockView> clut;
    TimBlockView pixels;
    ByteView trailing;

    /// A mixed-depth TIM is a plain piece of VRAM, so it counts as 16-bit.
    int bits_per_pixel() const;
};

enum class TimFault { None, NotTim, UnknownDepth, CutShort };

TimFault view_tim(ByteView file, TimView& view);

} // namespace orrery::psx
