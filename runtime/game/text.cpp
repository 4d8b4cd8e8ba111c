#include "runtime/game/text.h"

#include "runtime/game/glyphs.h"
#include "runtime/sim/state.h"

#include <algorithm>

namespace orrery::game {

void draw_text(DrawList& list, const Text& text, Point at, const TextStyle& style) {
    std::string_view rest = text.in(list.words());
    const Typeface face(list.sprites(), style.size);
    if (style.align != Align::Left) {
        at.x -= lead_for(style.align, face.width_of(rest));
    }
    const std::size_t first = list.shapes().size();
    while (!rest.empty() && at.x < list.screen_width()) {
        const Glyph glyph = face.glyph_for(next_letter(rest));
        face.draw(list, glyph, {.centre = at + Point{glyph.advance / 2}, .colour = style.colour});
        at.x += glyph.advance;
    }
    if (style.has_shadow) {
        list.add_shadows(first, face.shadow_offset());
    }
}

void draw_text_within(DrawList& list, const Text& text, Point at, TextStyle style, Length width) {
    const std::string_view shown = text.in(list.words());
    if (shown.empty() || width <= Length{}) {
        return;
    }
    const bool is_short = letter_width(std::max(style.size, 24)) * static_cast<std::int32_t>(shown.size()) <= width;
    if (const Length natural = is_short ? Length{} : text_width(list, shown, style.size); natural > width) {
        style.size = std::max(style.size * 2 / 3, style.size * width.floor() / (natural.floor() + 1));
    } else {
        draw_text(list, shown, at, style);
        return;
    }
    const Typeface face(list.sprites(), style.size);
    if (face.width_of(shown) <= width) {
        draw_text(list, shown, at, style);
        return;
    }
    std::string_view rest = shown;
    const char* end = rest.data();
    for (Length pen = face.width_of("."); !rest.empty() && pen <= width;) {
        end = rest.data();
        pen += face.glyph_for(next_letter(rest)).advance;
    }
    draw_text(list, Line().add(std::string_view(shown.data(), end)).add("."), at, style);
}

Length text_width(const DrawList& list, const Text& text, std::int32_t size) {
    return Typeface(list.sprites(), size).width_of(text.in(list.words()));
}

Line filled(const pack::Words& words, const Text& text, std::span<const std::string_view> values) {
    Line line;
    fill_in(words, text, values, [&line](std::string_view part) { line.add(part); });
    return line;
}

Line& Line::add(FinalText more) {
    std::string_view text = more.text;
    while (!text.empty() && !is_cut_) {
        const std::string_view before = text;
        next_letter(text);
        const std::size_t bytes = before.size() - text.size();
        is_cut_ = bytes > letters_.size() - count_;
        if (!is_cut_) {
            std::copy_n(before.begin(), bytes, letters_.data() + count_);
            count_ += bytes;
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
    return add(std::string_view(&digit, 1));
}

Line& Line::add_time(std::int32_t ticks) {
    const std::int32_t seconds = ticks / sim::ticks_per_second;
    return add(seconds / 60)
        .add(":")
        .add(seconds % 60, 2)
        .add(".")
        .add(ticks % sim::ticks_per_second * 10 / sim::ticks_per_second);
}

Line& Line::add_tenths(std::int32_t tenths) {
    return add(tenths / 10).add(".").add(tenths % 10);
}

} // namespace orrery::game
