#include "runtime/game/text.h"

#include "runtime/game/glyphs.h"
#include "runtime/sim/state.h"

#include <algorithm>

namespace orrery::game {

void draw_text(DrawList& list, std::string_view text, Point at, const TextStyle& style) {
    const Typeface face(list.sprites(), style.size);
    if (style.align != Align::Left) {
        at.x -= lead_for(style.align, face.width_of(text));
    }
    const std::size_t first = list.shapes().size();
    while (!text.empty() && at.x < list.screen_width()) {
        const Glyph glyph = face.glyph_for(next_letter(text));
        face.draw(list, glyph, {.centre = at + Point{glyph.advance / 2}, .colour = style.colour});
        at.x += glyph.advance;
    }
    if (style.has_shadow) {
        list.add_shadows(first, face.shadow_offset());
    }
}

Length text_width(const DrawList& list, std::string_view text, std::int32_t size) {
    return Typeface(list.sprites(), size).width_of(text);
}

Line& Line::add(std::string_view text) {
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

Line& Line::add_km(std::int32_t metres) {
    return add(metres / 1'000).add(".").add(metres % 1'000 / 100).add(" km");
}

} // namespace orrery::game
