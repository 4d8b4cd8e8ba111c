#pragma once

#include "editor/document/commands.h"

/// Each of these is one undo step, or none if it changes nothing. All but `replace_text` need a level.
namespace orrery::editor {

/// An object of `type` with its defaults, and as yet no id.
Record blank_object(LevelKind kind, std::string_view type);

/// Keeps the place within the field's range, as do all that follow.
void place(Record& object, Pair at);

/// Gives it a new id, and selects it.
void add_object(Document& document, Record object, Pair at);

void remove_selection(Document& document);
using ObjectChange = std::function<void(ObjectKey, Record&)>;
/// The step is named by `verb` and what is selected.
void change_selection(Document& document, std::string_view verb, Gesture gesture, const ObjectChange& change);
void move_selection(Document& document, Pair by, Gesture gesture = no_gesture);

/// Sets a field on each selected object, or on the level if none is selected. An empty value resets it.
void set_field(Document& document, std::string_view field, const Value& value, Gesture gesture = no_gesture);

void set_setting(Document& document, std::string_view field, const Value& value, Gesture gesture = no_gesture);
void replace_text(Document& document, std::string text, Gesture gesture = no_gesture);

} // namespace orrery::editor
