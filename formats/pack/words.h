#pragma once

#include "formats/base/checksum.h"
#include "formats/pack/container.h"

/// What a game shows in place of the built-in words, and of the project's own texts, in each of its languages.
namespace orrery::pack {

/// A project's own text has its `name_hash` for a key. A built-in word has this, so that the two never mix.
constexpr std::uint32_t word_key(std::string_view word, std::string_view context = {}) {
    return name_hash(word) ^ name_hash(context);
}

/// The context of the names of keys and buttons.
inline constexpr std::string_view key_context = "key";

struct Rewording {
    std::uint32_t key = 0;
    TextRef text;
};

/// The first is the language that the project is written in. Its code is empty.
struct Language {
    TextRef code;                      ///< Such as "pt_BR".
    TextRef name;                      ///< In the language itself.
    std::uint32_t first_rewording = 0; ///< A language's rewordings are sorted by key.
    std::uint32_t rewording_count = 0;
};

/// One language of a game. With no rewordings, nothing is hashed or searched for.
class Words {
public:
    Words() = default;
    Words(std::span<const Rewording> rewordings, std::span<const char> text)
        : rewordings_(rewordings), text_(text) {}

    /// What is shown for a key, or else `original`.
    std::string_view find(std::uint32_t key, std::string_view original) const {
        return rewordings_.empty() ? original : search(key, original);
    }

    /// For a text that the project wrote.
    std::string_view translated(std::string_view text) const;

    /// For the name that a host gives to a key or a button.
    std::string_view key_name(std::string_view name) const;

private:
    std::string_view search(std::uint32_t key, std::string_view original) const;

    std::span<const Rewording> rewordings_;
    std::span<const char> text_;
};

/// The first `{name}` in a text, with its braces. If there is none, the empty text at its end.
constexpr std::string_view first_placeholder(std::string_view text) {
    const char* const end = text.data() + text.size();
    const char* opening = nullptr;
    for (const char* letter = text.data(); letter != end; ++letter) {
        if (*letter == '{') {
            opening = letter;
        } else if (*letter == '}' && opening != nullptr) {
            return {opening, letter + 1};
        }
    }
    return {end, end};
}

/// Calls `visit(plain, placeholder)` for each placeholder, with the text before it. The last placeholder may be
/// empty.
template <typename Visit>
constexpr void for_each_placeholder(std::string_view text, Visit visit) {
    while (!text.empty()) {
        const std::string_view placeholder = first_placeholder(text);
        const std::string_view plain(text.data(), placeholder.data());
        visit(plain, placeholder);
        text.remove_prefix(plain.size() + placeholder.size());
    }
}

} // namespace orrery::pack
