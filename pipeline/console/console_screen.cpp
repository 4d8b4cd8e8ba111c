// psx-spx, "GPU Display Control Commands (GP1)".
#include "pipeline/console/console_screen.h"

#include "formats/source/project_keys.h"

#include <cmath>
#include <map>

namespace orrery {
namespace {

struct HorizontalMode {
    std::uint32_t bits = 0;
    int clocks_per_px = 0;
};

/// By width. libgs gives the mode of 368 px a buffer of 384.
const std::map<int, HorizontalMode>& horizontal_modes() {
    static const std::map<int, HorizontalMode> modes{{256, {0, 10}},   {320, {1, 8}}, {368, {0x40, 7}},
                                                     {384, {0x40, 7}}, {512, {2, 5}}, {640, {3, 4}}};
    return modes;
}

bool is_whole(Pair pair) {
    return pair.x == std::floor(pair.x) && pair.y == std::floor(pair.y);
}

void read_screen_size(const Record& console, ConsoleScreen& screen, const Reporter& report) {
    const int field_lines = screen.is_pal ? 256 : 240;
    screen.size_px.height = field_lines;
    if (!console.is_set(key::screen)) {
        return;
    }
    const Pair pair = console.pair(key::screen);
    const Size size{static_cast<int>(pair.x), static_cast<int>(pair.y)};
    if (!is_whole(pair) || !horizontal_modes().contains(size.width)) {
        report.error(
            "the console's screen is 256, 320, 368, 384, 512 or 640 px wide, with a whole number of lines");
    } else if (size.height > 2 * field_lines ||
               (size.height > field_lines && size.height <= psx::vram_height / 2)) {
        report.error("{} has up to {} lines, or from 257 to {} interlaced; change the height, or 'video'",
                     screen.is_pal ? "PAL" : "NTSC", field_lines, 2 * field_lines);
    } else {
        screen.size_px = size;
    }
}

} // namespace

psx::VramRect ConsoleScreen::buffer_at(VramPoint corner) const {
    return {corner.x, corner.y, size_px.width * bits_per_pixel / 16, size_px.height};
}

std::vector<VramArea> ConsoleScreen::areas() const {
    std::vector<VramArea> all;
    for (const VramPoint corner : buffers) {
        if (!all.empty() && corner == VramPoint{all.back().rect.x, all.back().rect.y + all.back().rect.height}) {
            all.back().rect.height += size_px.height;
        } else {
            all.push_back({"the frame buffers", buffer_at(corner)});
        }
    }
    return all;
}

std::uint32_t ConsoleScreen::mode_command() const {
    constexpr std::uint32_t interlaced_lines = 0x24;
    return 0x0800'0000 | horizontal_modes().at(size_px.width).bits | (is_interlaced() ? interlaced_lines : 0) |
           (is_pal ? 0x08U : 0) | (bits_per_pixel == 24 ? 0x10U : 0);
}

std::uint32_t ConsoleScreen::horizontal_command() const {
    constexpr int middle_clock = 0x260 + 1'280;
    const int half_clocks = size_px.width * horizontal_modes().at(size_px.width).clocks_per_px / 2;
    return static_cast<std::uint32_t>(0x0600'0000 | (middle_clock - half_clocks) |
                                      (middle_clock + half_clocks) << 12);
}

std::uint32_t ConsoleScreen::vertical_command() const {
    const int lines = is_interlaced() ? size_px.height / 2 : size_px.height;
    const int first_line = (is_pal ? 0xA3 : 0x88) - lines / 2;
    return static_cast<std::uint32_t>(0x0700'0000 | first_line | (first_line + lines) << 10);
}

ConsoleScreen read_console_screen(const Record& console, const Reporter& report) {
    ConsoleScreen screen{.bits_per_pixel = std::stoi(console.text(key::screen_bits)),
                         .is_pal = console.text(key::video) == "pal",
                         .buffers = {}};
    read_screen_size(console, screen, report.at(console.position_of(key::screen)));
    for (const Value& item : console.list(key::frame_buffers)) {
        const VramPoint corner{static_cast<int>(item.as<Pair>().x), static_cast<int>(item.as<Pair>().y)};
        const psx::VramRect rect = screen.buffer_at(corner);
        const auto overlaps = [&](VramPoint other) { return screen.buffer_at(other).overlaps(rect); };
        if (!is_whole(item.as<Pair>())) {
            report.at(item.position).error("'frame_buffers' is in whole halfwords; round it");
        } else if (!rect.is_inside_vram() || std::ranges::any_of(screen.buffers, overlaps)) {
            report.at(item.position)
                .error("this frame buffer, {} x {} halfwords, {}; move it", rect.width, rect.height,
                       rect.is_inside_vram() ? "overlaps another" : "leaves VRAM, which is 1024 x 512");
        } else {
            screen.buffers.push_back(corner);
        }
    }
    if (screen.buffers.empty()) {
        screen.buffers = {{0, 0}, {0, screen.size_px.height}};
        screen.buffers.resize(screen.is_interlaced() ? 1 : 2);
    }
    return screen;
}

} // namespace orrery
