#pragma once

#include "formats/pack/console_data.h"

#include <cstdint>

namespace orrery::console {

inline constexpr std::int32_t screen_width_px = 320;
inline constexpr std::int32_t screen_height_px = 240;
inline constexpr std::uint32_t end_of_chain = 0xFF'FFFF;

/// The first words of the GPU's commands.
namespace gp0 {
inline constexpr std::uint32_t triangle = 0x2000'0000;
inline constexpr std::uint32_t rectangle = 0x6000'0000;
inline constexpr std::uint32_t gouraud = 0x1000'0000;
inline constexpr std::uint32_t quad = 0x0800'0000;
inline constexpr std::uint32_t textured = 0x0400'0000;
inline constexpr std::uint32_t blended = 0x0200'0000;
inline constexpr std::uint32_t draw_mode = 0xE100'0000; ///< With a TSB.
inline constexpr std::uint32_t dithered = 0x200;
inline constexpr std::uint32_t texture_window = 0xE200'0000;
inline constexpr std::uint32_t clear_cache = 0x0100'0000;
inline constexpr std::uint32_t fill = 0x0200'0000;
inline constexpr std::uint32_t upload = 0xA000'0000;
inline constexpr std::uint32_t area_top_left = 0xE300'0000;
inline constexpr std::uint32_t area_bottom_right = 0xE400'0000;
inline constexpr std::uint32_t drawing_offset = 0xE500'0000;

// Blend modes, as bits of a TSB.
inline constexpr std::uint32_t blend_mask = 0x60;
inline constexpr std::uint32_t blend_mean = 0x00;
inline constexpr std::uint32_t blend_add = 0x20;
inline constexpr std::uint32_t blend_subtract = 0x40;

constexpr std::uint32_t point(std::int32_t x, std::int32_t y) {
    return (static_cast<std::uint32_t>(x) & 0xFFFF) | static_cast<std::uint32_t>(y) << 16;
}
} // namespace gp0

/// Two frame buffers, one above the other. The GPU draws one frame while the next is built.
class Gpu {
public:
    explicit Gpu(bool is_pal);

    /// Stops all drawing, clears both buffers, and then shows the first and draws into it.
    static void reset(bool is_pal);
    static bool is_showing_pal();

    /// Waits until the GPU has drawn all that it was given.
    static void wait();

    /// Waits for the vertical blank, shows the frame that has been drawn, and starts on `chain`.
    void present(const std::uint32_t* chain);

    /// Pass `area.words()` words to `upload` next.
    static void begin_upload(const pack::VramArea& area);
    static void upload(std::span<const std::uint32_t> words);

    /// A count of scanlines, which wraps after about four seconds.
    static std::uint16_t scanlines();
    std::uint32_t scanlines_per_frame() const { return is_pal_ ? 314 : 263; }
    std::uint32_t frames_per_second() const { return is_pal_ ? 50 : 60; }

    /// In CPU cycles.
    static constexpr std::uint32_t cycles_per_scanline = 2'153;

private:
    bool is_pal_;
    std::uint32_t drawn_top_px_ = 0;
};

} // namespace orrery::console
