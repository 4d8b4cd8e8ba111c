#include "runtime/game/message.h"

#include "formats/pack/game_data.h"
#include "runtime/game/letter_motion.h"

#include <algorithm>

namespace orrery::game {
namespace {

std::string_view text_shown(const DrawList& list, const Message& message) {
    const std::string_view text = message.text.in(list.words());
    return {text.data(), std::min(text.size(), pack::most_passage_bytes)};
}

struct WrappedLine {
    std::string_view text;
    Length width;
};

/// Takes a line from the front of `text`. The line ends at a line break, or else at the last space or dash that
/// lets it fit. A word that is too long for a line is split.
WrappedLine next_wrapped_line(std::string_view& text, const Typeface& face, Length wrap_width) {
    const char* const start = text.data();
    WrappedLine line;
    WrappedLine to_last_gap;
    std::string_view after_last_gap;
    Length pen;
    while (!text.empty()) {
        const std::string_view before = text;
        const Letter letter = next_letter(text);
        if (letter.code == '\n') {
            break;
        }
        pen += face.glyph_for(letter).advance;
        if (letter.code > ' ') {
            if (wrap_width > Length{} && pen > wrap_width && !line.text.empty()) {
                text = to_last_gap.text.empty() ? before : after_last_gap;
                return to_last_gap.text.empty() ? line : to_last_gap;
            }
            line = {{start, text.data()}, pen};
        }
        const bool ends_a_word = before.data() != start && before.data()[-1] != ' ';
        if (letter.code <= ' ' ||
            (ends_a_word && (letter.code == '-' || letter.code == U'–' || letter.code == U'—'))) {
            to_last_gap = line;
            after_last_gap = text;
        }
    }
    return line;
}

Length line_spacing_of(const Message& message) {
    return Length::whole(message.look.size + message.look.size / 5);
}

std::int32_t count_letters(std::string_view text) {
    std::int32_t count = 0;
    for (; !text.empty(); next_letter(text)) {
        ++count;
    }
    return count;
}

/// A letter of a few pixels cannot be read once it is turned, or stretched a little.
LetterPose steadied(LetterPose pose) {
    pose.angle = {};
    if (abs(pose.scale - Scalar::whole(1)) < Scalar::ratio(1, 4)) {
        pose.scale = Scalar::whole(1);
    }
    return pose;
}

} // namespace

void draw_message(DrawList& list, const Message& message, std::uint32_t age_ticks, std::uint32_t life_ticks) {
    if (age_ticks >= life_ticks) {
        return;
    }
    const Typeface face(list.sprites(), message.look.size);
    const bool has_few_pixels = list.is_lean() && message.look.size <= 45;
    const std::size_t first = list.shapes().size();
    std::string_view text = text_shown(list, message);
    LetterMoment moment{.count = count_letters(text),
                        .age_ticks = age_ticks,
                        .life_ticks = life_ticks,
                        .size = Length::whole(message.look.size)};
    for (Length y = message.at.y; !text.empty(); y += line_spacing_of(message)) {
        if (message.part == Message::Part::FirstHalf && 2 * moment.index >= moment.count) {
            break;
        }
        WrappedLine line = next_wrapped_line(text, face, message.wrap_width);
        if (y < -moment.size * 2 || y > screen_height + moment.size * 2) {
            moment.index += count_letters(line.text);
            continue;
        }
        const Length left = message.at.x - lead_for(message.look.align, line.width);
        for (Length pen; !line.text.empty(); ++moment.index) {
            const Glyph glyph = face.glyph_for(next_letter(line.text));
            const Message::Part half =
                2 * moment.index < moment.count ? Message::Part::FirstHalf : Message::Part::SecondHalf;
            if (message.part == Message::Part::Whole || message.part == half) {
                const Length middle = pen + glyph.advance / 2;
                moment.from_middle = middle - line.width / 2;
                const LetterPose pose =
                    move_letter(message.style, moment, {{left + middle, y}, message.look.colour});
                face.draw(list, glyph, has_few_pixels ? steadied(pose) : pose);
            }
            pen += glyph.advance;
        }
    }
    if (!list.is_lean()) {
        list.add_shadows(first, face.shadow_offset());
    }
}

Length message_height(const DrawList& list, const Message& message) {
    const Typeface face(list.sprites(), message.look.size);
    std::int32_t lines = 0;
    for (std::string_view text = text_shown(list, message); !text.empty(); ++lines) {
        next_wrapped_line(text, face, message.wrap_width);
    }
    return Length::whole(message.look.size) + line_spacing_of(message) * std::max(lines - 1, 0);
}

} // namespace orrery::game
