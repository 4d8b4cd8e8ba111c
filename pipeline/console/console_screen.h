#pragma once

#include "formats/source/record.h"
#include "pipeline/console/vram_layout.h"

namespace orrery {

/// A display mode, and where its frame buffers lie. The defaults are those of Orrery's own game.
struct ConsoleScreen {
    Size size_px{frame_buffers.width, frame_buffers.height / 2};
    int bits_per_pixel = 16;
    bool is_pal = false;
    std::vector<VramPoint> buffers{{0, 0}, {0, size_px.height}};

    bool is_interlaced() const { return size_px.height > psx::vram_height / 2; }
    psx::VramRect buffer_at(VramPoint corner) const;

    /// Buffers that lie one on top of the other are one area.
    std::vector<VramArea> areas() const;

    // These are the GPU's commands GP1(08h), GP1(06h) and GP1(07h).
    std::uint32_t mode_command() const;
    std::uint32_t horizontal_command() const;
    std::uint32_t vertical_command() const;
};

/// `console` is the `psx` record of a project with an engine of its own. A setting that has a problem is left out.
ConsoleScreen read_console_screen(const Record& console, const Reporter& report);

} // namespace orrery
