#pragma once

#include "formats/io/buffer.h"
#include "formats/io/diagnostics.h"

namespace orrery {

/// UTF-8, or what the byte order mark says, as UTF-8 with no mark. Line ends are kept. Bytes that are neither are
/// an error, and become U+FFFD so that the text can still be shown.
std::string decode_text(ByteView file, const Reporter& report);

/// With each accent joined to its letter (NFC). macOS often writes them apart, and they look the same.
std::string composed(std::string_view text);

/// `decode_text` and then `composed`, for text that will not be written back.
std::string decode_source(ByteView file, const Reporter& report);

/// Encodes `text` in the way that `original_file` was.
Bytes encode_text_like(std::string_view text, ByteView original_file);

} // namespace orrery
