#pragma once

#include "runtime/game/builtin_words.h"

#include <algorithm>
#include <concepts>

/// What the game draws is a `Text`, so that each word of its own can be replaced and translated.
namespace orrery::game {

/// Never defined. A compiler that names it has met a word that builtin_words.h lacks.
void add_this_word_to_the_builtin_words();

/// Text that is made while the game runs, and so is no literal.
template <typename T>
concept MadeText = std::convertible_to<const T&, std::string_view> && !std::is_pointer_v<std::decay_t<T>>;

constexpr bool has_letters(std::string_view text) {
    return std::ranges::any_of(text, [](char any) { return (any | 0x20) >= 'a' && (any | 0x20) <= 'z'; });
}

/// Text that is shown as it is. A literal may only have signs, such as ", ".
struct FinalText {
    std::string_view text;

    consteval FinalText(const char* signs) : text(signs) {
        if (has_letters(text)) {
            add_this_word_to_the_builtin_words();
        }
    }
    template <MadeText Made>
    constexpr FinalText(const Made& made) : text(made) {}
};

/// A literal is a built-in word, which is checked and hashed as it is compiled. Any other text is shown as it is.
class Text {
public:
    constexpr Text() = default;
    consteval Text(const char* word) : Text(word, "") {}
    consteval Text(const char* word, const char* context)
        : original_(word), key_(has_letters(word) ? pack::word_key(word, context) : 0) {
        if (key_ != 0 && !is_builtin_word(word, context)) {
            add_this_word_to_the_builtin_words();
        }
    }
    template <MadeText Made>
    constexpr Text(const Made& made) : original_(made) {}

    constexpr bool empty() const { return original_.empty(); }
    constexpr bool is_builtin() const { return key_ != 0; }
    constexpr std::string_view original() const { return original_; }
    std::string_view in(const pack::Words& words) const {
        return key_ == 0 ? original_ : words.find(key_, original_);
    }

private:
    std::string_view original_;
    std::uint32_t key_ = 0;
};

/// The value of a placeholder, where `values` go with the first of those in `original`. Any other stays as it is.
std::string_view value_of_placeholder(std::string_view placeholder, std::string_view original,
                                      std::span<const std::string_view> values);

/// Calls `add` with each part of a phrase. A translation may have the placeholders in any order.
template <typename Add>
void fill_in(const pack::Words& words, const Text& phrase, std::span<const std::string_view> values, Add add) {
    pack::for_each_placeholder(phrase.in(words), [&](std::string_view plain, std::string_view placeholder) {
        add(plain);
        add(value_of_placeholder(placeholder, phrase.original(), values));
    });
}

} // namespace orrery::game
