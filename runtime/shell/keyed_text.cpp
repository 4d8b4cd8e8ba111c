#include "runtime/shell/keyed_text.h"

#include "runtime/shell/bindings.h"

namespace orrery::shell {

KeyedText::KeyedText(std::string_view text, const Host& host, Device device, const pack::Bindings& bindings,
                     const pack::Words& words, const game::Inserts& inserts) {
    pack::for_each_placeholder(text, [&](std::string_view plain, std::string_view placeholder) {
        add(plain);
        if (const std::optional<pack::Action> action = action_in_braces(placeholder)) {
            const pack::Keys& keys = bindings[static_cast<std::size_t>(device)];
            add(words.key_name(host.key_name(device, keys[static_cast<std::size_t>(*action)])));
        } else if (const std::optional<std::int32_t> value = inserts.value_of(placeholder)) {
            add(game::Line().add(*value));
        } else {
            add(placeholder);
        }
    });
}

void KeyedText::add(std::string_view text) {
    for (const char letter : text) {
        if (count_ < letters_.size()) {
            letters_[count_++] = letter;
        }
    }
}

} // namespace orrery::shell
