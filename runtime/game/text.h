#pragma once

#include "runtime/draw/draw_list.h"

namespace orrery::game {

enum class Align { Left, Centre, Right };

struct TextStyle {
    std::int32_t size = 22; ///< The height of a line, in screen units. Capitals take about 0.6 of it.
    Rgba colour = Rgba::hex(0xFFFFFF);
    Align align = Align::Left;
    bool has_shadow = false; ///< Doubles the number of shapes. A message always has a shadow.
};

/// Draws one line of UTF-8, of any length, with `at` on the middle of its capitals.
void draw_text(DrawList& list, std::string_view text, Point at, const TextStyle& style);

Length text_width(const DrawList& list, std::string_view text, std::int32_t size);

/// How far left of its anchor a line starts.
constexpr Length lead_for(Align align, Length width) {
    if (align == Align::Left) {
        return {};
    }
    return align == Align::Centre ? width / 2 : width;
}

/// An upper estimate of the mean width of a text's letters, in any font. The console draws no text
/// smaller than size 24, so prefer `text_width`.
constexpr Length letter_width(std::int32_t size) {
    return Length::whole(size) * Scalar::ratio(52, 100);
}

/// Builds a short text with no heap. From the first letter that does not fit, all is dropped.
class Line {
public:
    static constexpr std::size_t most_bytes = 128;

    Line& add(std::string_view text);
    Line& add(std::int32_t number, std::int32_t least_digits = 1);

    /// Minutes, seconds and tenths.
    Line& add_time(std::int32_t ticks);
    /// Such as "3.5 km", rounded down.
    Line& add_km(std::int32_t metres);

    std::string_view view() const { return {letters_.data(), count_}; }

private:
    std::array<char, most_bytes> letters_{};
    std::size_t count_ = 0;
    bool is_cut_ = false;
};

} // namespace orrery::game
