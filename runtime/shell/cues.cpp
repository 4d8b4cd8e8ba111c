#include "runtime/shell/cues.h"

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

KeyedText::KeyedText(std::string_view text, const Host& host, Device device, const pack::Bindings& bindings) {
    while (!text.empty()) {
        if (const std::optional<std::size_t> action = leading_action(text)) {
            add(host.key_name(device, bindings[static_cast<std::size_t>(device)][*action]).view());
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

void CueQueue::tick(const sim::World& world) {
    if (count_ > 0 && ++age_ticks_ >= cues_[0]->ticks) {
        std::copy(cues_.begin() + 1, cues_.end(), cues_.begin());
        --count_;
        age_ticks_ = 0;
    }
    const std::span<const pack::Cue> cues = world.level.cues;
    for (const sim::Event& event : world.events()) {
        const bool is_cue = event.kind == sim::Event::Kind::Cue && event.value < cues.size();
        if (is_cue && cues[event.value].message.bytes > 0 && count_ < cues_.size()) {
            cues_[count_++] = &cues[event.value];
        }
    }
}

} // namespace orrery::shell
