#pragma once

#include "formats/io/buffer.h"

/// What libsndfile does not do with an Ogg file, done with libogg: it reads only a chain's first link and a fixed
/// set of comments, and takes no serial number.
namespace orrery {

/// The first stream's second packet, where Vorbis and Opus keep their comments. Empty unless it is whole.
Bytes second_ogg_packet(ByteView file);

/// Splits a chain of Ogg files that were joined end to end into its links. Any other file is one link. There are at
/// most `most` links, and the last holds the rest.
std::vector<ByteView> ogg_links(ByteView file, std::size_t most);

/// Whether the file stops before a page that ends a stream.
bool is_cut_short_ogg(ByteView file);

/// Gives a file of one stream a fixed serial number.
Bytes renumbered_ogg_stream(ByteView file);

} // namespace orrery
