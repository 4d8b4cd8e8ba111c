#include "runtime/shell/keyed_text.h"

#include "runtime/shell/bindings.h"

namespace orrery::shell {
namespace {

/// The index of the action whose name, in braces, starts `text`.
std::optional<std::size_t> leading_action(std::string_view text) {
    for (std::size_t action = 0; action < action_names.size() && text.front() == '{'; ++action) {
        const std::string_view name = action_names[action];
        if (text.size() >= name.size() + 2 && text[name.size() + 1] == '}' &&
            std::string_view(text.data() + 1, name.size()) == name) {
            return action;
        }
    }
    return std::nullopt;
}

} // namespace

KeyedText::KeyedText(std::string_view text, const Host& host, Device device, const pack::Bindings& bindings, const pack::Words& words) {
    while (!text.empty()) {
        if (const std::optional<std::size_t> action = leading_action(text)) {
            add(words.key_name(host.key_name(device, bindings[static_cast<std::size_t>(device)][*action])));
            text.remove_prefix(action_names[*action].size() + 2);
        } else {
            add({text.data(), 1});
            text.remove_prefix(1);
        }
    }
}

void KeyedText::add(std::string_view text) {
    for (const char letter : text) {
        if (count_ < letters_.size()) {
            letters_[count_++] = letter;
        }
    }
}

} // namespace orrery::shell
