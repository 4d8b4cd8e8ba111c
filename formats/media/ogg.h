#pragma once

#include "formats/io/buffer.h"

/// The pages of an Ogg file (RFC 3533), whatever its codec.
namespace orrery {

/// Of the first stream, where Vorbis and Opus keep their comments. Empty unless it is whole.
Bytes second_ogg_packet(ByteView file);

/// Whether the file stops before a page that ends a stream.
bool is_cut_short_ogg(ByteView file);

/// Gives a file of one stream a fixed serial number.
void renumber_ogg_stream(std::span<std::uint8_t> file);

} // namespace orrery
