#pragma once

#include "editor/document/drawables.h"
#include "editor/document/edits.h"

/// Edits to one member of an instance, which the instance keeps as overrides.
namespace orrery::editor {

/// Null unless the selection is one instance.
const Record* selected_instance(const Document& document);

/// The chosen member of the selected instance, in the coordinates of its own prefab.
std::optional<Member> selected_member(const Document& document);

/// Null if no member is chosen, or if that is a nested instance.
const Drawable* selected_member_drawable(const Document& document);

/// The id that a member has in its instance's prefab.
std::string id_in_prefab(const Record& member, const Record& instance);

/// Null if the instance does not override that member.
const Record* override_of(const Record& instance, const std::string& id);

/// Changes the override for a member of that type. It is added if missing, and removed if left with no field.
void change_override(Record& instance, const std::string& id, const Table& type,
                     const std::function<void(Record&)>& change);

/// Changes each of an object's overrides, and removes those for which `change` returns false.
void change_overrides(Record& object, const std::function<bool(Record&)>& change);

/// Makes an override set a field. An empty value puts it under `unset`.
void override_field(Record& change, const Field& field, const Value& value);

/// Makes an override leave a field to the prefab.
void inherit_field(Record& change, const Field& field);

/// Changes the places, the heading and the velocity that an override sets.
void transform_override(Record& change, const Transform& transform);

/// From the level's coordinates back to the member's.
Transform unplacing_of(const Member& member);

/// Changes the chosen member, in its prefab's coordinates. A value that is the prefab's again is no longer
/// overridden.
void change_member(Document& document, std::string_view verb, Gesture gesture,
                   const std::function<void(Record&)>& change);

/// Moves the chosen member, in the level's directions. Returns false if none is chosen.
bool nudge_member(Document& document, Pair by, Gesture gesture);

/// Takes the chosen member out of play in this instance, which is as near as it comes to deleting it. Returns false
/// if its type has no `active`.
bool deactivate_member(Document& document);

/// The chosen member as it was when a drag began.
class HeldMember {
public:
    /// `selected_member_drawable` must not be null.
    explicit HeldMember(const Document& document);

    /// As the canvas shows it.
    const Record& placed() const { return placed_; }

    /// Changes a copy of `placed`, in place of any earlier change.
    void change(Document& document, std::string_view verb, Gesture gesture,
                const std::function<void(Record&)>& change) const;

private:
    Record instance_;
    Member member_;
    Record placed_;
};

} // namespace orrery::editor
