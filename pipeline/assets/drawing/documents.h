#pragma once

#include "pipeline/assets/drawing/reading.h"

#include <pugixml.hpp>

/// JSON, XML and compressed data. Each function refuses what it cannot read.
namespace orrery::drawing {

bool is_json(ByteView file);
bool is_xml(ByteView file);
Json parse_json(ByteView file);
pugi::xml_document parse_xml(ByteView file);

/// An element's name, with no `svg:` before it.
std::string_view tag_of(pugi::xml_node element);

/// `method` is `zlib`, `gzip` or `zstd`.
Bytes unpacked(ByteView packed, std::string_view method, std::size_t most_bytes);
Bytes from_base64(std::string_view text);

// A member that is missing counts as null. A number or a flag may be written as text, as it is in XML.
const Json& member(const Json& object, std::string_view key);
const Json::array_t& list_in(const Json& object, std::string_view key);
std::string text_in(const Json& object, std::string_view key);
double as_number(const Json& value, std::string_view key, double fallback = 0);
double number_in(const Json& object, std::string_view key, double fallback = 0);
int integer_in(const Json& object, std::string_view key);
glm::dvec2 pair_in(const Json& object, std::string_view x_key, std::string_view y_key, glm::dvec2 fallback = {});
bool as_flag(const Json& value, bool fallback = false);

} // namespace orrery::drawing
