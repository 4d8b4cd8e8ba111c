#pragma once

#include "formats/io/buffer.h"

/// What libsndfile does not do with an Ogg file, done with libogg: it reads only a chain's first link and a fixed
/// set of comments, and takes no serial number.
namespace orrery {

/// Of the first stream, where Vorbis and Opus keep their comments. Empty unless it is whole.
Bytes second_ogg_packet(ByteView file);

/// Sounds that were joined end to end are the links of a chain, and each is a whole file. Any other file is one
/// link. It stops after `most` of them, and the last then holds the rest.
std::vector<ByteView> ogg_links(ByteView file, std::size_t most);

/// Whether the file stops before a page that ends a stream.
bool is_cut_short_ogg(ByteView file);

/// Gives a file of one stream a fixed serial number.
Bytes renumbered_ogg_stream(ByteView file);

} // namespace orrery
