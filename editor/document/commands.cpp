#include "editor/document/commands.h"

#include <algorithm>

namespace orrery::editor {
namespace {

std::optional<Record> state_of(const Level& level, ObjectKey key) {
    const auto found = level.objects.find(key);
    return found != level.objects.end() ? std::optional(found->second) : std::nullopt;
}

} // namespace

Gesture begin_gesture() {
    static Gesture last = 0;
    return ++last;
}

Gesture Burst::gesture() {
    if (!since_edit_.isValid() || since_edit_.hasExpired(longest_pause_.count())) {
        gesture_ = begin_gesture();
    }
    since_edit_.start();
    return gesture_;
}

void SwapObjects::swap() {
    Selection touched;
    Selection subjects;
    const auto exchange = [&](Content& content) {
        Level& level = content.level.value();
        for (auto& [key, state] : states_) {
            auto previous = level.objects.extract(key);
            touched.insert(touched.end(), key);
            if (state) {
                level.objects.emplace(key, std::move(*state));
                level.first_free_key = std::max(level.first_free_key, key + 1);
            }
            if (state && !bystanders_.contains(key)) {
                subjects.insert(subjects.end(), key);
            }
            state = previous ? std::optional(std::move(previous.mapped())) : std::nullopt;
        }
    };
    document().modify(exchange, &touched);
    document().select(std::move(subjects));
}

bool SwapObjects::mergeWith(const QUndoCommand* next) {
    const auto* later = dynamic_cast<const SwapObjects*>(next);
    if (later == nullptr) {
        return false;
    }
    states_.insert(later->states_.begin(), later->states_.end()); // The earlier state of each object stands.
    setObsolete(std::ranges::all_of(
        states_, [this](const auto& keyed) { return keyed.second == state_of(*document().level(), keyed.first); }));
    return true;
}

void SwapSettings::swap() {
    document().modify([this](Content& content) { std::swap(content.level.value().settings, settings_); });
    document().select({});
}

bool SwapSettings::mergeWith(const QUndoCommand* next) {
    const bool is_alike = dynamic_cast<const SwapSettings*>(next) != nullptr;
    setObsolete(is_alike && settings_ == document().level()->settings);
    return is_alike;
}

void SwapContent::swap() {
    document().swap_content(content_);
}

bool SwapContent::mergeWith(const QUndoCommand* next) {
    return dynamic_cast<const SwapContent*>(next) != nullptr;
}

} // namespace orrery::editor
