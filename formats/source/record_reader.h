#pragma once

#include "formats/source/field.h"
#include "formats/source/yaml_tree.h"

namespace orrery {

/// Reports every problem and carries on. A value with a problem is left unset, so all in the result is in range.
Record read_record(const YamlNode& map, const Table& table, const Reporter& report);

/// Reads one field's value from YAML text. The result is empty if the text has no value, or has any problem.
Value read_flow_value(std::string_view yaml, const Field& field, const Reporter& report);

/// Whether `root` is a map of keys in a format version that this build reads.
bool check_format(const YamlNode& root, const Reporter& report);

/// Reports each record whose `id` an earlier one has.
void report_repeated_ids(std::vector<const Record*> records, const Reporter& report);

/// The table that a map is read through as a value of `field`. Null if it fits none of the field's variants.
const Table* table_for(const YamlNode& map, const Field& field);

} // namespace orrery
