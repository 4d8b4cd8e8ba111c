#include "runtime/game/letters.h"

#include <algorithm>

namespace orrery::game {
namespace {

/// U+00C0 to U+017F, each as an ASCII letter and a sign for its accent.
constexpr char32_t first_latin = 0xC0;
constexpr std::string_view latin_bases = "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy"
                                         "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiIiJjKkkLlLlLlL"
                                         "lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs";
constexpr std::string_view latin_signs = "`'^~:o ,`'^:`'^: ~`'^~:  `'^:'  `'^~:o ,`'^:`'^: ~`'^~:  `'^:' :"
                                         "--uu;;''^^..vvvv  --uu..;;vv^^uu..,,^^  ~~--uu;;.   ^^,, '',,vv "
                                         "   '',,vv   --uu==  '',,vv''^^,,vv,,vv  ~~--uuoo==;;^^^^:''..vv ";

/// In the order of `accents`.
constexpr std::string_view accent_signs = "`'^~-u.:o=v_,;";

struct Accented {
    char32_t code = 0;
    Letter parts;
};

constexpr auto other_accented = std::to_array<Accented>({{U'Ș', {U'S', 0x326}},
                                                         {U'ș', {U's', 0x326}},
                                                         {U'Ț', {U'T', 0x326}},
                                                         {U'ț', {U't', 0x326}},
                                                         {U'Ё', {U'Е', 0x308}},
                                                         {U'ё', {U'е', 0x308}},
                                                         {U'Й', {U'И', 0x306}},
                                                         {U'й', {U'и', 0x306}},
                                                         {U'ά', {U'α', 0x301}},
                                                         {U'έ', {U'ε', 0x301}},
                                                         {U'ή', {U'η', 0x301}},
                                                         {U'ί', {U'ι', 0x301}},
                                                         {U'ό', {U'ο', 0x301}},
                                                         {U'ύ', {U'υ', 0x301}},
                                                         {U'ώ', {U'ω', 0x301}}});

/// Pairs of a letter and what may stand in for it.
constexpr std::u32string_view look_alikes = U"‘'’'‚,“\"”\"„\"«<»>‹<›>‐-‑-–-—-−-….·.•*¡!¿?\u00A0 \u202F \t ";

char32_t next_code(std::string_view& text) {
    const auto first = static_cast<std::uint8_t>(text.front());
    text.remove_prefix(1);
    if (first < 0x80) {
        return first;
    }
    if (first < 0xC2 || first > 0xF4) {
        return unknown_letter;
    }
    const int more_bytes = 1 + (first >= 0xE0 ? 1 : 0) + (first >= 0xF0 ? 1 : 0);
    char32_t code = first & (0x3FU >> more_bytes);
    for (int byte = 0; byte < more_bytes; ++byte) {
        if (text.empty() || !continues_a_letter(text.front())) {
            return unknown_letter;
        }
        code = code << 6 | (static_cast<std::uint8_t>(text.front()) & 0x3FU);
        text.remove_prefix(1);
    }
    return code;
}

} // namespace

Letter next_letter(std::string_view& text) {
    if (const auto is_ascii = [](char byte) { return (byte & 0x80) == 0; };
        text.size() > 1 && is_ascii(text[0]) && is_ascii(text[1])) {
        const Letter letter{static_cast<char32_t>(text.front())};
        text.remove_prefix(1);
        return letter;
    }
    Letter letter{next_code(text)};
    while (!text.empty() && (text.front() == '\xCC' || text.front() == '\xCD')) {
        std::string_view rest = text;
        const char32_t code = next_code(rest);
        if (!is_accent(code)) {
            break;
        }
        letter.accent = letter.accent == 0 ? code : letter.accent;
        text = rest;
    }
    return letter;
}

Letter decomposed(char32_t code) {
    if (code >= first_latin && code - first_latin < latin_bases.size()) {
        const auto* const sign = std::ranges::find(accent_signs, latin_signs[code - first_latin]);
        return {static_cast<char32_t>(latin_bases[code - first_latin]),
                sign != accent_signs.end() ? accents[static_cast<std::size_t>(sign - accent_signs.begin())] : 0};
    }
    const auto* const other = std::ranges::find(other_accented, code, &Accented::code);
    return other != other_accented.end() ? other->parts : Letter{code};
}

Letter composed(Letter letter) {
    if (letter.accent == 0) {
        return letter;
    }
    for (char32_t index = 0; index < latin_bases.size(); ++index) {
        if (static_cast<char32_t>(latin_bases[index]) == letter.code && decomposed(first_latin + index) == letter) {
            return {first_latin + index};
        }
    }
    const auto* const other = std::ranges::find(other_accented, letter, &Accented::parts);
    return other != other_accented.end() ? Letter{other->code} : letter;
}

char32_t other_case(char32_t code) {
    constexpr char32_t case_step = 0x20;
    for (const std::u32string_view capitals : {U"AZ", U"ÀÖ", U"ØÞ", U"ΑΩ", U"АЯ"}) {
        if (code >= capitals[0] && code <= capitals[1]) {
            return code + case_step;
        }
        if (code >= capitals[0] + case_step && code <= capitals[1] + case_step) {
            return code - case_step;
        }
    }
    return code;
}

char32_t look_alike(char32_t code) {
    for (std::size_t index = 0; index < look_alikes.size(); index += 2) {
        if (look_alikes[index] == code) {
            return look_alikes[index + 1];
        }
    }
    return code;
}

} // namespace orrery::game
