#pragma once

#include "editor/document/commands.h"
#include "formats/source/record_references.h"
#include "formats/source/transform.h"

#include <unordered_set>

namespace orrery::editor {

// Each edit is one undo step, or none if it changes nothing. All but `replace_text` need a level.

/// An object of `type` with its defaults, and as yet no id.
Record blank_object(const Table& type);

/// Sets the object's position, clamped to the field's range. The edits below clamp too.
void place(Record& object, Pair at);

/// The object with an id, a layer and a place, as `add_object` would add it.
Record new_object(const Document& document, Record object, Pair at);

/// Adds the object with a new id in the current layer, and selects it.
void add_object(Document& document, Record object, Pair at);

/// Adds copies and selects them. Returns how many were added.
/// Each copy gets a new id, unless the level still refers to the old one and lacks it, as after a cut.
/// References between the copies follow. A second start is left out, and an enemy whose planet is missing is
/// detached. Other broken references stay, for the checker to report.
std::size_t add_copies(Document& document, std::vector<Record> objects, std::string_view verb);

/// An undo label, such as "Move planet" or "Move 3 objects".
QString selection_label(std::string_view verb, const Document& document);

/// Changes objects and settings in one step. Selects the keys of `states` that are not in `unselected`.
void swap_objects_and_settings(Document& document, const QString& label, ObjectStates states, Selection unselected,
                               Record settings);

/// Adds and removes objects in one step. `follow` gives the new id of each object that others may name.
/// `declared` are new variables of the level.
void replace_objects(Document& document, const QString& label, ObjectStates states, const IdChange& follow,
                     const std::vector<Variable>& declared = {});

/// Changes references of one kind throughout the level.
void change_level_ids(Document& document, const QString& label, Referent referent, const IdChange& change);

/// Renames an object and the references to it. Returns false, and does nothing, if the id is taken.
bool rename_object(Document& document, ObjectKey key, const std::string& id);

/// "enemy-wb7hh" gives "enemy". An id that a person chose stays whole.
std::string_view without_random_suffix(std::string_view id);

/// Makes ids that are unused in a level. The suffixes are random, so that two branches do not clash.
class IdMaker {
public:
    explicit IdMaker(const Level& level);

    /// `like` is a type, or an id whose suffix is to be replaced.
    std::string make(std::string_view like);

private:
    std::unordered_set<std::string> taken_;
};

std::vector<Record> selected_objects(const Document& document);

/// Selects every object outside hidden and locked layers.
void select_all(Document& document);

using ObjectChange = std::function<void(ObjectKey, Record&)>;

/// Applies `change` to the selection, in a step labelled with `verb`. The objects in `carried` are changed too, but
/// stay unselected. Any other satellites move with their planets.
void change_selection(Document& document, std::string_view verb, Gesture gesture, const ObjectChange& change,
                      Selection carried = {});

/// Moves the selected objects, with their paths and centres.
void move_selection(Document& document, Pair by, Gesture gesture = no_gesture);

/// Sets a field on each selected object, or on the level if none is selected. An empty value resets it.
void set_field(Document& document, FieldKey field, const Value& value, Gesture gesture = no_gesture);
void set_setting(Document& document, FieldKey field, const Value& value, Gesture gesture = no_gesture);

/// What `set_field` does to one object.
void set_object_field(Record& object, FieldKey field, const Value& value);

/// Moves every object of one layer to another.
void merge_layer(Document& document, const std::string& from, const std::string& to);

void replace_text(Document& document, std::string text, Gesture gesture = no_gesture);

} // namespace orrery::editor
