#include "runtime/hosts/psx/hardware/text_screen.h"

#include "runtime/hosts/psx/hardware/gpu.h"

#include <algorithm>

namespace orrery::console {
namespace {

constexpr std::int32_t glyph_columns = 5;
constexpr std::int32_t glyph_rows = 6;
constexpr std::int32_t dot_px = 2;
constexpr std::size_t letters_a_line = 23;

struct Glyph {
    char letter;
    std::uint32_t dots; ///< The rows, from the top.
};

constexpr auto glyphs = std::to_array<Glyph>({
    {'A', 0b01110'10001'10001'11111'10001'10001},  {'B', 0b11110'10001'11110'10001'10001'11110},
    {'C', 0b01111'10000'10000'10000'10000'01111},  {'D', 0b11110'10001'10001'10001'10001'11110},
    {'E', 0b11111'10000'11110'10000'10000'11111},  {'F', 0b11111'10000'11110'10000'10000'10000},
    {'G', 0b01111'10000'10011'10001'10001'01111},  {'H', 0b10001'10001'11111'10001'10001'10001},
    {'I', 0b01110'00100'00100'00100'00100'01110},  {'J', 0b00001'00001'00001'00001'10001'01110},
    {'K', 0b10001'10010'11100'10010'10001'10001},  {'L', 0b10000'10000'10000'10000'10000'11111},
    {'M', 0b10001'11011'10101'10001'10001'10001},  {'N', 0b10001'11001'10101'10011'10001'10001},
    {'O', 0b01110'10001'10001'10001'10001'01110},  {'P', 0b11110'10001'10001'11110'10000'10000},
    {'Q', 0b01110'10001'10001'10101'10010'01101},  {'R', 0b11110'10001'10001'11110'10010'10001},
    {'S', 0b01111'10000'01110'00001'00001'11110},  {'T', 0b11111'00100'00100'00100'00100'00100},
    {'U', 0b10001'10001'10001'10001'10001'01110},  {'V', 0b10001'10001'10001'10001'01010'00100},
    {'W', 0b10001'10001'10001'10101'11011'10001},  {'X', 0b10001'01010'00100'00100'01010'10001},
    {'Y', 0b10001'10001'01010'00100'00100'00100},  {'Z', 0b11111'00010'00100'01000'10000'11111},
    {'.', 0b00000'00000'00000'00000'00000'01000},  {',', 0b00000'00000'00000'00000'00100'01000},
    {'\'', 0b00100'00100'00000'00000'00000'00000}, {':', 0b00000'01000'00000'00000'01000'00000},
});

/// A letter that has no glyph is a space.
void draw_glyph(char letter, std::int32_t left_px, std::int32_t top_px) {
    constexpr std::uint32_t white = 0xFF'FFFF;
    const char capital = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    const auto* const glyph = std::ranges::find(glyphs, capital, &Glyph::letter);
    for (std::int32_t dot = 0; glyph != glyphs.end() && dot < glyph_columns * glyph_rows; ++dot) {
        if ((glyph->dots >> (glyph_columns * glyph_rows - 1 - dot) & 1) != 0) {
            Gpu::wait();
            Gpu::upload(std::array{
                gp0::rectangle | white,
                gp0::point(left_px + dot % glyph_columns * dot_px, top_px + dot / glyph_columns * dot_px),
                gp0::point(dot_px, dot_px)});
        }
    }
}

} // namespace

void show_plain_text(std::string_view text) {
    constexpr std::int32_t letter_px = (glyph_columns + 1) * dot_px;
    constexpr std::int32_t line_px = (glyph_rows + 4) * dot_px;
    Gpu::reset(Gpu::is_showing_pal());
    for (std::int32_t top_px = 72; !text.empty(); top_px += line_px) {
        const std::size_t count =
            text.size() <= letters_a_line ? text.size() : std::min(text.rfind(' ', letters_a_line), letters_a_line);
        std::int32_t left_px = (screen_width_px - letter_px * static_cast<std::int32_t>(count)) / 2;
        for (const char letter : std::string_view(text.data(), count)) {
            draw_glyph(letter, left_px, top_px);
            left_px += letter_px;
        }
        text.remove_prefix(std::min(count + 1, text.size()));
    }
}

} // namespace orrery::console
