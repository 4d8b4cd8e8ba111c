#include "formats/media/png_chunks.h"

#include <libdeflate.h>

namespace orrery {

bool PngChunk::has_right_checksum() const {
    const ByteView summed = whole.subspan(4, type.size() + data.size());
    return libdeflate_crc32(0, summed.data(), summed.size()) == read_big_endian_u32(whole, whole.size() - 4);
}

std::optional<PngChunk> take_png_chunk(ByteView& rest) {
    constexpr std::size_t framing_bytes = 12; // The length, the type and the checksum.
    if (rest.size() < framing_bytes || !fits(rest, framing_bytes, read_big_endian_u32(rest, 0))) {
        return std::nullopt;
    }
    const std::size_t length = read_big_endian_u32(rest, 0);
    const PngChunk chunk{as_text(rest.subspan(4, 4)), rest.subspan(8, length), rest.first(framing_bytes + length)};
    rest = rest.subspan(chunk.whole.size());
    return chunk;
}

ByteView png_chunk_bytes(ByteView file) {
    return as_text(file).starts_with(png_signature) ? file.subspan(png_signature.size()) : ByteView();
}

void append_png_chunk(Bytes& file, std::string_view type, ByteView data) {
    append_big_endian_u32(file, data.size());
    const std::size_t start = file.size();
    append(file, to_bytes(type));
    append(file, data);
    append_big_endian_u32(file, libdeflate_crc32(0, &file[start], file.size() - start));
}

} // namespace orrery
