#include "runtime/game/text.h"

#include "runtime/game/builtin_sprites.h"
#include "runtime/sim/state.h"

#include <algorithm>

namespace orrery::game {
namespace {

struct Glyph {
    std::uint8_t letter = builtin::font_unknown_glyph;
    std::optional<std::uint8_t> accent;
};

Glyph ascii_glyph(char letter) {
    const int capital = letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter;
    const int index = capital - builtin::font_first_letter;
    return index >= 0 && index < builtin::font_unknown_glyph ? Glyph{static_cast<std::uint8_t>(index)} : Glyph{};
}

/// For U+00C0 to U+00FF, whose UTF-8 is 0xC3 and then `second_byte`. Small letters repeat the capitals' order.
Glyph accented_glyph(char second_byte) {
    constexpr std::string_view letters = "AAAAAAACEEEEIIIIDNOOOOOXOUUUUYPS";
    constexpr std::string_view accents = "`'^~:o ,`'^:`'^: ~`'^~:  `'^:'  ";
    const std::size_t index = static_cast<std::uint8_t>(second_byte) % letters.size();
    Glyph glyph = ascii_glyph(letters[index]);
    const auto* const accent = std::ranges::find(builtin::font_accents, accents[index]);
    if (accent != builtin::font_accents.end()) {
        glyph.accent =
            static_cast<std::uint8_t>(builtin::font_unknown_glyph + 1 + (accent - builtin::font_accents.begin()));
    }
    return glyph;
}

bool continues_a_letter(char byte) {
    return (byte & 0xC0) == 0x80;
}

} // namespace

void draw_text(DrawList& list, std::string_view text, Point at, const TextStyle& style) {
    std::array<Glyph, most_letters> glyphs;
    std::size_t count = 0;
    for (std::size_t index = 0; index < text.size() && count < glyphs.size(); ++index) {
        if (text[index] == '\xC3' && index + 1 < text.size()) {
            glyphs[count++] = accented_glyph(text[index + 1]);
        } else if (!continues_a_letter(text[index])) {
            glyphs[count++] = ascii_glyph(text[index]);
        }
    }

    const Length advance = letter_width(style.size);
    const Length width = advance * static_cast<std::int32_t>(count);
    at.x += advance / 2 - (style.align == Align::Right ? width : Length{}) -
            (style.align == Align::Centre ? width / 2 : Length{});
    const auto draw_cell = [&](std::uint8_t index) {
        list.add({.sprite = builtin::font.key,
                  .centre = at,
                  .size = Length::whole(style.size),
                  .colour = style.colour,
                  .cell = {index, builtin::font_columns, builtin::font_rows}});
    };
    for (const Glyph& glyph : std::span(glyphs).first(count)) {
        draw_cell(glyph.letter);
        if (glyph.accent) {
            draw_cell(*glyph.accent);
        }
        at.x += advance;
    }
}

Line& Line::add(std::string_view text) {
    for (const char letter : text) {
        if (count_ < letters_.size()) {
            letters_[count_++] = letter;
        }
    }
    return *this;
}

Line& Line::add(std::int32_t number, std::int32_t least_digits) {
    if (number < 0) {
        return add("-").add(saturate(-std::int64_t{number}), least_digits);
    }
    if (number >= 10 || least_digits > 1) {
        add(number / 10, least_digits - 1);
    }
    const char digit = static_cast<char>('0' + number % 10);
    return add({&digit, 1});
}

Line& Line::add_time(std::int32_t ticks) {
    const std::int32_t seconds = ticks / sim::ticks_per_second;
    return add(seconds / 60)
        .add(":")
        .add(seconds % 60, 2)
        .add(".")
        .add(ticks % sim::ticks_per_second * 10 / sim::ticks_per_second);
}

} // namespace orrery::game
