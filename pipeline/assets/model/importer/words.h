#pragma once

#include "formats/io/buffer.h"

#include <optional>

/// Helpers for formats that are lines of words.
namespace orrery::importer {

/// Takes a line off the front of the text. A line ends at LF, CR or both.
std::string_view take_line(std::string_view& text);

/// Takes a word off the front of the text. Empty if only space is left.
std::string_view take_word(std::string_view& text);

/// Knows only UTF-8's byte order mark.
std::string_view without_byte_order_mark(std::string_view text);

/// Nothing unless the text is UTF-16 with a byte order mark.
std::optional<Bytes> utf8_from_utf16(ByteView text);

} // namespace orrery::importer
