#pragma once

#include "formats/io/buffer.h"

#include <optional>

/// The framing of a PNG file, for what libpng does not do: reading an animated PNG, and writing with libdeflate.
namespace orrery {

inline constexpr std::string_view png_signature = "\x89PNG\r\n\x1a\n";

struct PngChunk {
    std::string_view type;
    ByteView data;
    ByteView whole; ///< With its length, type and checksum.

    bool is_critical() const { return static_cast<std::uint8_t>(type.front()) < 'a'; }
    bool has_right_checksum() const;
};

/// Takes one chunk off the front of `rest`. Nothing if the chunk is cut short.
std::optional<PngChunk> take_png_chunk(ByteView& rest);

/// The bytes after the signature. Empty if the file is not a PNG.
ByteView png_chunk_bytes(ByteView file);

void append_png_chunk(Bytes& file, std::string_view type, ByteView data);

} // namespace orrery
