#include "runtime/psx/hardware/gpu.h"

#include "runtime/psx/hardware/ports.h"

namespace orrery::console {
namespace {

constexpr Port32 gpu_data{0x1F80'1810};
constexpr Port32 gpu_control{0x1F80'1814}; ///< It reads as the status.
constexpr Port16 scanline_counter{0x1F80'1110};
constexpr DmaChannel gpu_dma(2);

} // namespace

Gpu::Gpu(bool is_pal) : is_pal_(is_pal) {
    constexpr std::uint32_t first_clock = 0x260;
    const std::uint32_t middle_line = is_pal ? 0xA3 : 0x88;
    gpu_control.write(0); // Resets it.
    gpu_control.write(0x0800'0001 | (is_pal ? 8 : 0));
    gpu_control.write(0x0600'0000 | first_clock | (first_clock + 8 * screen_width_px) << 12);
    gpu_control.write(0x0700'0000 | (middle_line - screen_height_px / 2) |
                      (middle_line + screen_height_px / 2) << 10);
    for (const std::uint32_t word : {0x0200'0000U, 0U, gp0::point(screen_width_px, 2 * screen_height_px)}) {
        gpu_data.write(word); // Clears both buffers.
    }
    wait();
    gpu_control.write(0x0300'0000);   // Turns the display on.
    Port16{0x1F80'1114}.write(0x100); // That counter counts scanlines.
}

void Gpu::wait() {
    constexpr std::uint32_t ready = 1U << 26;
    gpu_dma.wait();
    while ((gpu_control.read() & ready) == 0) {
    }
}

void Gpu::present(const std::uint32_t* chain) {
    wait();
    interrupt_flags.write(~vblank_flag);
    while ((interrupt_flags.read() & vblank_flag) == 0) {
    }
    gpu_control.write(0x0500'0000 | drawn_top_px_ << 10);
    drawn_top_px_ = screen_height_px - drawn_top_px_;
    gpu_data.write(0xE300'0000 | drawn_top_px_ << 10);
    gpu_data.write(0xE400'0000 | (drawn_top_px_ + screen_height_px - 1) << 10 | (screen_width_px - 1));
    gpu_data.write(0xE500'0000 | drawn_top_px_ << 11);
    gpu_control.write(0x0400'0002); // Takes commands from DMA.
    gpu_dma.start(chain, 0, 0x0100'0401);
}

void Gpu::begin_upload(const pack::VramArea& area) {
    wait();
    gpu_control.write(0x0400'0000);
    for (const std::uint32_t word :
         {0x0100'0000U, 0xA000'0000U, gp0::point(area.x, area.y), gp0::point(area.width, area.height)}) {
        gpu_data.write(word);
    }
}

void Gpu::upload(std::span<const std::uint32_t> words) {
    for (const std::uint32_t word : words) {
        gpu_data.write(word);
    }
}

std::uint16_t Gpu::scanlines() {
    return scanline_counter.read();
}

} // namespace orrery::console
