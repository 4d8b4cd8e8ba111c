#pragma once

#include "editor/document/commands.h"
#include "formats/source/rule_names.h"

namespace orrery::editor {

/// Changes the event of the selected triggers. A target or a time that the new event cannot have goes.
///
/// Changes in a row are one undo step, and each starts from the triggers as they first were. So the events that the
/// arrow keys only pass through cost nothing.
class EventStepper {
public:
    void set_event(Document& document, const RuleNames& names, const Value& when);

private:
    Gesture gesture_ = no_gesture;
    std::map<ObjectKey, Record> first_;
};

} // namespace orrery::editor
