#pragma once

#include "runtime/game/draw_list.h"

namespace orrery::game {

enum class Align { Left, Centre, Right };

struct TextStyle {
    std::int32_t size = 22; ///< The height of a glyph's cell, in screen units.
    Rgba colour = Rgba::hex(0xFFFFFF);
    Align align = Align::Left;
};

/// Draws UTF-8 in capitals, with `at` on the line's middle. A long text is cut at `most_letters`.
void draw_text(DrawList& list, std::string_view text, Point at, const TextStyle& style);

inline Length text_width(const DrawList& /*list*/, std::string_view text, std::int32_t size) {
    return Length::whole(size) * Scalar::ratio(52, 100) * static_cast<std::int32_t>(text.size());
}

inline constexpr std::size_t most_letters = 64;

/// The font is monospaced.
constexpr Length letter_width(std::int32_t size) {
    return Length::whole(size) * Scalar::ratio(52, 100);
}

/// Builds a short text with no heap. What does not fit is dropped.
class Line {
public:
    Line& add(std::string_view text);
    Line& add(std::int32_t number, std::int32_t least_digits = 1);

    /// Minutes, seconds and tenths.
    Line& add_time(std::int32_t ticks);

    std::string_view view() const { return {letters_.data(), count_}; }

private:
    std::array<char, most_letters> letters_{};
    std::size_t count_ = 0;
};

} // namespace orrery::game
