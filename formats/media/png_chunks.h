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

/// Takes the chunk at the start of `rest` off it. Nothing if that is cut short.
std::optional<PngChunk> take_png_chunk(ByteView& rest);

/// What follows the signature. It is empty for a file that is no PNG.
ByteView png_chunk_bytes(ByteView file);

void append_png_chunk(Bytes& file, std::string_view type, ByteView data);

} // namespace orrery
