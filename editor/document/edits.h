#pragma once

#include "editor/document/commands.h"
#include "formats/source/record_references.h"
#include "formats/source/transform.h"

#include <unordered_set>

namespace orrery::editor {

// Each edit is one undo step, or none if it changes nothing. All but `replace_text` need a level.

/// An object of `type` with its defaults, and as yet no id.
Record blank_object(const Table& type);

/// Keeps the place within the field's range, as do all that follow.
void place(Record& object, Pair at);

/// Gives it a new id and the current layer, and selects it.
void add_object(Document& document, Record object, Pair at);

/// Adds copies and selects them. Each gets a new id, unless the level names its old one and lacks it, as after a
/// cut. What they say of each other follows. A second start is left out, and an enemy whose planet is missing comes
/// off it. Any other missing name stays, for the checker to report. Returns how many were added.
std::size_t add_copies(Document& document, std::vector<Record> objects, std::string_view verb);

/// Such as "Move planet", or "Move 3 objects".
QString selection_label(std::string_view verb, const Document& document);

/// As one step. `bystanders` are those of `states` that are not to be selected.
void swap_objects_and_settings(Document& document, const QString& label, ObjectStates states, Selection bystanders,
                               Record settings);

/// Adds and removes objects in one step. `follow` gives the new id of each object that others may name.
void replace_objects(Document& document, const QString& label, ObjectStates states, const IdChange& follow);

/// Changes references of one kind throughout the level.
void change_level_ids(Document& document, const QString& label, Referent referent, const IdChange& change);

/// References follow. Returns false, and does nothing, if the id is taken.
bool rename_object(Document& document, ObjectKey key, const std::string& id);

/// Makes ids that no object of a level has. Their suffixes are random, so that two branches do not clash.
class IdMaker {
public:
    explicit IdMaker(const Level& level);

    /// `like` is a type, or an id whose suffix is to be replaced.
    std::string make(std::string_view like);

private:
    std::unordered_set<std::string> taken_;
};

std::vector<Record> selected_objects(const Document& document);

/// All but those of hidden and locked layers.
void select_all(Document& document);

using ObjectChange = std::function<void(ObjectKey, Record&)>;

/// The step is named by `verb` and what is selected. `riders` are changed too, and stay unselected. Any other
/// satellites of a planet that moves come along.
void change_selection(Document& document, std::string_view verb, Gesture gesture, const ObjectChange& change,
                      Selection riders = {});

/// Their paths and centres go along.
void move_selection(Document& document, Pair by, Gesture gesture = no_gesture);

/// Sets a field on each selected object, or on the level if none is selected. An empty value resets it.
void set_field(Document& document, FieldKey field, const Value& value, Gesture gesture = no_gesture);
void set_setting(Document& document, FieldKey field, const Value& value, Gesture gesture = no_gesture);

/// Moves every object of one layer to another.
void merge_layer(Document& document, const std::string& from, const std::string& to);

void replace_text(Document& document, std::string text, Gesture gesture = no_gesture);

} // namespace orrery::editor
