#pragma once

#include "formats/io/buffer.h"
#include "formats/io/diagnostics.h"

namespace orrery {

/// UTF-8, or what the byte order mark says, as UTF-8 with no mark. Line ends are kept. Bytes that are neither are
/// an error, and become U+FFFD so that the text can still be shown.
std::string decode_text(ByteView file, const Reporter& report);

/// Encodes `text` in the way that `original_file` was.
Bytes encode_text_like(std::string_view text, ByteView original_file);

} // namespace orrery
