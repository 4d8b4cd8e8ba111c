#pragma once

#include <array>
#include <cstdint>
#include <string_view>

/// What text needs to know of Unicode.
namespace orrery::game {

/// Every font draws this letter as a box.
inline constexpr char32_t unknown_letter = 0xFFFD;
inline constexpr char32_t dotless_i = 0x131;
inline constexpr char32_t dot_above = 0x307;
inline constexpr char32_t caron = 0x30C;
inline constexpr char32_t comma_below = 0x326;
inline constexpr char32_t ogonek = 0x328;

/// The accents that every font has: grave, acute, circumflex, tilde, macron, breve, dot, diaeresis, ring, double
/// acute and caron above; comma, cedilla and ogonek below.
inline constexpr std::array<char32_t, 14> accents{0x300, 0x301, 0x302, 0x303, 0x304,       0x306, dot_above,
                                                  0x308, 0x30A, 0x30B, caron, comma_below, 0x327, ogonek};

constexpr bool is_accent(char32_t code) {
    return code >= 0x300 && code < 0x370;
}

constexpr bool hangs_below(char32_t accent) {
    return accent >= 0x316 && accent <= 0x333;
}

constexpr bool continues_a_letter(char byte) {
    return (byte & 0xC0) == 0x80;
}

struct Letter {
    char32_t code = 0;
    char32_t accent = 0; ///< A combining accent, or 0.

    bool operator==(const Letter&) const = default;
};

/// Takes a letter and its combining accents off the front of `text`, which is UTF-8 and not empty. Only the first
/// accent is kept. Bad bytes give `unknown_letter`.
Letter next_letter(std::string_view& text);

// Each of these returns what it is given if it knows nothing better.

/// é gives e and an acute, and ø a plain o.
Letter decomposed(char32_t code);
Letter composed(Letter letter);
char32_t other_case(char32_t code);

/// ASCII for a typographer's quote, dash or space.
char32_t look_alike(char32_t code);

} // namespace orrery::game
