#include "runtime/hosts/psx/hardware/gpu.h"

#include "runtime/hosts/psx/hardware/ports.h"

namespace orrery::console {
namespace {

constexpr Port32 gpu_data{0x1F80'1810};
constexpr Port32 gpu_control{0x1F80'1814}; ///< Reading gives the status.
constexpr Port16 scanline_counter{0x1F80'1110};
constexpr Port16 scanline_counter_mode{0x1F80'1114};
constexpr DmaChannel gpu_dma(2);

/// The commands of `gpu_control`.
namespace gp1 {
constexpr std::uint32_t reset = 0;
constexpr std::uint32_t display_on = 0x0300'0000;
constexpr std::uint32_t no_dma = 0x0400'0000;
constexpr std::uint32_t commands_by_dma = 0x0400'0002;
constexpr std::uint32_t display_start = 0x0500'0000;
constexpr std::uint32_t horizontal_range = 0x0600'0000;
constexpr std::uint32_t vertical_range = 0x0700'0000;
constexpr std::uint32_t mode_320_by_240 = 0x0800'0001;
constexpr std::uint32_t mode_pal = 8;
} // namespace gp1

void draw_into_buffer(std::uint32_t top_px) {
    gpu_data.write(gp0::area_top_left | top_px << 10);
    gpu_data.write(gp0::area_bottom_right | (top_px + screen_height_px - 1) << 10 | (screen_width_px - 1));
    gpu_data.write(gp0::drawing_offset | top_px << 11);
}

} // namespace

Gpu::Gpu(bool is_pal) : is_pal_(is_pal) {
    constexpr std::uint32_t count_scanlines = 0x100;
    reset(is_pal);
    scanline_counter_mode.write(count_scanlines);
}

bool Gpu::is_showing_pal() {
    constexpr std::uint32_t pal_status = 1U << 20;
    return (gpu_control.read() & pal_status) != 0;
}

void Gpu::reset(bool is_pal) {
    constexpr std::uint32_t first_clock = 0x260;
    constexpr std::uint32_t clocks_per_px = 8;
    const std::uint32_t middle_line = is_pal ? 0xA3 : 0x88;
    gpu_dma.stop();
    gpu_control.write(gp1::reset);
    gpu_control.write(gp1::mode_320_by_240 | (is_pal ? gp1::mode_pal : 0));
    gpu_control.write(gp1::horizontal_range | first_clock | (first_clock + clocks_per_px * screen_width_px) << 12);
    gpu_control.write(gp1::vertical_range | (middle_line - screen_height_px / 2) |
                      (middle_line + screen_height_px / 2) << 10);
    for (const std::uint32_t word : {gp0::fill, 0U, gp0::point(screen_width_px, 2 * screen_height_px)}) {
        gpu_data.write(word); // Clears both buffers.
    }
    wait();
    draw_into_buffer(0);
    gpu_control.write(gp1::display_on);
}

void Gpu::wait() {
    constexpr std::uint32_t ready = 1U << 26;
    gpu_dma.wait();
    while ((gpu_control.read() & ready) == 0) {
    }
}

void Gpu::present(const std::uint32_t* chain) {
    constexpr std::uint32_t follow_chain = 0x0100'0401;
    wait();
    interrupt_flags.write(~vblank_flag);
    while ((interrupt_flags.read() & vblank_flag) == 0) {
    }
    gpu_control.write(gp1::display_start | drawn_top_px_ << 10);
    drawn_top_px_ = screen_height_px - drawn_top_px_;
    draw_into_buffer(drawn_top_px_);
    gpu_control.write(gp1::commands_by_dma);
    gpu_dma.start(chain, 0, follow_chain);
}

void Gpu::begin_upload(const pack::VramArea& area) {
    wait();
    gpu_control.write(gp1::no_dma);
    for (const std::uint32_t word :
         {gp0::clear_cache, gp0::upload, gp0::point(area.x, area.y), gp0::point(area.width, area.height)}) {
        gpu_data.write(word);
    }
}

void Gpu::upload(std::span<const std::uint32_t> words) {
    for (const std::uint32_t word : words) {
        gpu_data.write(word);
    }
}

/// The counter runs on the GPU's clock, so a read may catch it with only some of its bits changed.
std::uint16_t Gpu::scanlines() {
    while (true) {
        if (const std::uint16_t count = scanline_counter.read(); count == scanline_counter.read()) {
            return count;
        }
    }
}

} // namespace orrery::console
