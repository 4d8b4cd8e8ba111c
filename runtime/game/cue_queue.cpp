#include "runtime/game/cue_queue.h"

namespace orrery::game {
namespace {

/// A line break takes the room of this many letters: a line, on the narrowest screen.
constexpr std::size_t line_bytes = 30;

bool continues_a_letter(char byte) {
    return (static_cast<std::uint8_t>(byte) & 0xC0) == 0x80;
}

bool ends_a_sentence(char byte) {
    return byte == '.' || byte == '!' || byte == '?';
}

std::string_view first_page(std::string_view message, std::size_t most_bytes) {
    std::size_t end = 0;
    std::size_t after_word = 0;
    std::size_t after_sentence = 0;
    bool is_in_braces = false;
    for (std::size_t used = 0; end < message.size() && used < most_bytes; ++end) {
        const bool is_break = message[end] == '\n';
        is_in_braces = message[end] == '{' || (is_in_braces && message[end] != '}');
        if (is_break || (message[end] == ' ' && !is_in_braces)) {
            after_word = end + 1;
            after_sentence =
                is_break || (end > 0 && ends_a_sentence(message[end - 1])) ? after_word : after_sentence;
        }
        used += is_break ? line_bytes : 1;
    }
    if (end == message.size()) {
        return message;
    }
    if (after_word > end / 2) {
        return {message.data(), after_sentence > end / 2 ? after_sentence : after_word};
    }
    while (end > 1 && continues_a_letter(message[end])) {
        --end;
    }
    return {message.data(), end};
}

} // namespace

std::string_view page_at(std::string_view message, std::size_t offset) {
    const bool is_one_page = first_page(message, most_page_bytes).size() == message.size();
    message.remove_prefix(offset);
    return is_one_page ? message : first_page(message, most_page_bytes / 2);
}

bool CueQueue::is_pending(std::uint32_t cue) const {
    for (std::size_t place = begun_; place < count_; ++place) {
        if (waiting_[place % waiting_.size()] == cue) {
            return true;
        }
    }
    return showing() != nullptr && cue == cue_;
}

void CueQueue::tick(const sim::World& world) {
    const std::span<const pack::Cue> cues = world.level.cues;
    for (const sim::Event& event : world.events()) {
        const bool is_cue = event.kind == sim::Event::Kind::Cue && event.value < cues.size();
        if (is_cue && cues[event.value].message.bytes > 0 && !is_pending(event.value)) {
            waiting_[count_++ % waiting_.size()] = event.value;
        }
    }
    if (showing() == nullptr || ++page_.age_ticks >= page_.life_ticks) {
        turn_page(world.level);
    }
}

void CueQueue::turn_page(const pack::LevelView& level) {
    constexpr std::uint32_t least_page_ticks = sim::ticks_per_second / 2;
    if (shown_bytes_ == message_.size() && begun_ < count_) {
        cue_ = waiting_[begun_++ % waiting_.size()];
        message_ = words_.translated(level.text_of(level.cues[cue_].message));
        shown_bytes_ = 0;
    }
    page_ = {.text = page_at(message_, shown_bytes_)};
    if (!page_.text.empty()) {
        const pack::Cue& cue = level.cues[cue_];
        const auto share_ticks = std::int64_t{cue.ticks} * std::ssize(page_.text) / std::ssize(message_);
        page_.source = cue.message;
        page_.style = cue.style;
        page_.life_ticks = std::max(static_cast<std::uint32_t>(share_ticks), least_page_ticks);
        shown_bytes_ += page_.text.size();
    }
}

} // namespace orrery::game
