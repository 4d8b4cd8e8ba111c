#pragma once

#include "formats/source/record.h"
#include "formats/source/yaml_tree.h"

/// Each of these gives one line of flow-style YAML, which is valid wherever a value can stand.
namespace orrery {

/// Quoted unless every YAML reader would take it for this same text.
std::string format_text(std::string_view text);

std::string format_key(const Field& field);

/// Any `line_break` goes before each record of a list, so that a change to one is a change to one line.
std::string format_value(const Value& value, std::string_view line_break = {});
std::string format_record(const Record& record, std::string_view line_break = {});

/// Aliases are expanded.
std::string format_node(const YamlNode& node);

} // namespace orrery
