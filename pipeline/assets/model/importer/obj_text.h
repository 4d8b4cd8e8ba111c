#pragma once

#include "formats/io/buffer.h"

#include <functional>

namespace orrery::importer {

/// Calls `visit` for each line of an OBJ or an MTL, with its first word in lower case and the rest trimmed. A line
/// that ends in a backslash is joined to the next. Throws `Refusal` for UTF-16.
void for_each_statement(ByteView file, std::string_view name,
                        const std::function<void(const std::string& keyword, std::string_view rest)>& visit);

/// Takes the numbers off the front of the text, up to `most`. A comma may stand for the point.
std::vector<double> take_obj_numbers(std::string_view& text, std::size_t most);

/// Judges by the comment at the start of the file.
bool is_blenders_obj_text(ByteView file);

} // namespace orrery::importer
