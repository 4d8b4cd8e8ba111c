#pragma once

#include "formats/io/limits.h"
#include "formats/source/level_kind.h"
#include "formats/source/tables.h"

/// Fields that several types of object share.
namespace orrery {

inline constexpr Range altitude_range_m{limits::lowest_m, limits::highest_m};

/// A length in the level's unit.
Field length_field(const LevelKindInfo& level, Key<double> name, Range range, double fallback, std::string help);
Field place_field(const LevelKindInfo& level, Key<Pair> name, std::string help);

/// A field that holds the id of another object in the level.
Field link_field(FieldKey name, std::string help);

/// A field that holds the id of an object, or a tag.
Field group_field(FieldKey name, std::string help);

/// The rows for `active` and `tags`, which rules go by.
std::vector<Field> presence_fields();

Field heading_field(std::string help = "Which way it faces, clockwise from up.");

/// A level with no ground leaves this field out.
Field altitude_field();

} // namespace orrery
