#include "editor/document/event_stepper.h"

#include "editor/document/drawables.h"
#include "editor/document/edits.h"
#include "formats/source/types/trigger.h"
#include "pipeline/level/check/rule_checks.h"

#include <ranges>

namespace orrery::editor {

void EventStepper::set_event(Document& document, const RuleNames& names, const Value& when) {
    if (!is_under_way(document.history(), gesture_) ||
        !std::ranges::equal(std::views::keys(first_), document.selection())) {
        gesture_ = begin_gesture();
        first_.clear();
    }
    change_selection(document, "Change event of", gesture_, [&](ObjectKey key, Record& trigger) {
        namespace rule = types::trigger;
        trigger = first_.try_emplace(key, trigger).first->second;
        if (trigger.value(key::when) == (when.is_empty() ? trigger.table().field(key::when).fallback : when)) {
            return;
        }
        trigger.set(key::when, when);
        const auto fits = [&](const Record* target) {
            return rule::waits_for_target(trigger)
                       ? rule::can_await(trigger, *target)
                       : rule::watches_area(trigger) &&
                             can_cross(*target, names, document.drawables().appearances());
        };
        if (std::ranges::none_of(names.objects(trigger.text(key::target)), fits)) {
            trigger.unset(key::target);
        }
        if (rule::when_of(trigger) != rule::When::Time) {
            trigger.unset(key::time);
        }
    });
}

} // namespace orrery::editor
