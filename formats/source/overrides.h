#pragma once

#include "formats/source/field.h"

/// An override is a member's line with only the fields that one instance changes. It names its type, so it can be
/// read, renamed in and merged without the prefab. Its places are in the coordinates of the member's own prefab,
/// and its links name objects as the file that holds it does.
namespace orrery {

/// An instance's row for `overrides`.
Field overrides_field();

/// Gives that row a table for each of `object_tables`. Call it when they are complete.
void add_override_tables(std::vector<Table>& object_tables);

/// Whether an instance may change this field of a member, or of an override.
bool can_be_overridden(const Field& field);

/// Whether the override is written for the member's type.
bool is_for_type_of(const Record& change, const Record& member);

/// The fields that the override sets or unsets, as rows of its own table.
std::vector<const Field*> overridden_fields(const Record& change);

/// How many fields an object overrides in all. 0 unless it is an instance.
std::size_t count_overridden_fields(const Record& object);

/// A new kind of area takes the place of the member's. The two must be of one type.
void apply_override(Record& member, const Record& change);

} // namespace orrery
