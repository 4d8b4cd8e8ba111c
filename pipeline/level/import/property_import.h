#pragma once

#include "pipeline/level/import/vocabulary.h"

namespace orrery {

/// The field that a property may set, if the table has one of that name.
const Field* field_for(const drawing::Property& property, const Table& table);

/// The texts of a value that is a list, or text with commas between its items.
std::vector<std::string> items_of(const Json& value);

/// Reads a property as a value of a field that is no link. Empty, with the reason in `why_not`, if it is not one.
Value value_for(const Field& field, const Json& value, const Vocabulary& vocabulary, std::string& why_not);

} // namespace orrery
