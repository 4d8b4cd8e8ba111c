#pragma once

#include "runtime/draw/draw_list.h"
#include "runtime/game/wording.h"

namespace orrery::game {

enum class Align { Left, Centre, Right };

struct TextStyle {
    std::int32_t size = 22; ///< The height of a line, in screen units. Capitals take about 0.6 of it.
    Rgba colour = Rgba::hex(0xFFFFFF);
    Align align = Align::Left;
    bool has_shadow = false; ///< Doubles the number of shapes. A message always has a shadow.
};

/// Draws one line of UTF-8, of any length, with `at` on the middle of its capitals.
void draw_text(DrawList& list, const Text& text, Point at, const TextStyle& style);

/// The same, but smaller if it would be wider than `width`. What is too wide even then ends in a full stop.
void draw_text_within(DrawList& list, const Text& text, Point at, TextStyle style, Length width);

Length text_width(const DrawList& list, const Text& text, std::int32_t size);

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

    Line& add(FinalText more);
    Line& add(std::int32_t number, std::int32_t least_digits = 1);

    /// Minutes, seconds and tenths.
    Line& add_time(std::int32_t ticks);
    /// Such as "3.5" for 35.
    Line& add_tenths(std::int32_t tenths);

    std::string_view view() const { return {letters_.data(), count_}; }
    operator std::string_view() const { return view(); }

private:
    std::array<char, most_bytes> letters_{};
    std::size_t count_ = 0;
    bool is_cut_ = false;
};

Line filled(const pack::Words& words, const Text& text, std::span<const std::string_view> values);

/// A built-in phrase, with a number or a text for each of its placeholders in turn.
template <typename... Values>
Line phrase(const pack::Words& words, const Text& text, const Values&... values) {
    return filled(words, text, std::array{Line().add(values).view()...});
}

} // namespace orrery::game
