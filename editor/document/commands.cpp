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

bool is_under_way(const QUndoStack& history, Gesture gesture) {
    return gesture != no_gesture && history.canUndo() && history.command(history.index() - 1)->id() == gesture;
}

void take_back(QUndoStack& history, Gesture gesture) {
    // A save in the middle of a gesture cuts it in two steps.
    while (is_under_way(history, gesture)) {
        // The stack drops an obsolete command, and does not undo it.
        auto* const command = const_cast<QUndoCommand*>(history.command(history.index() - 1));
        command->undo();
        command->setObsolete(true);
        history.undo();
    }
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
            if (state && !unselected_.contains(key)) {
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
    states_.insert(later->states_.begin(), later->states_.end()); // Keeps each object's earlier state.
    unselected_.insert(later->unselected_.begin(), later->unselected_.end());
    setObsolete(std::ranges::all_of(
        states_, [this](const auto& keyed) { return keyed.second == state_of(*document().level(), keyed.first); }));
    return true;
}

void SwapSettings::swap() {
    document().modify([this](Content& content) { std::swap(content.level.value().settings, settings_); });
    if (!keeps_selection_) {
        document().select({});
    }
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
