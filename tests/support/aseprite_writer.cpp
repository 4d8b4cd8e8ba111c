#include "tests/support/aseprite_writer.h"

#include <libdeflate.h>

#include <memory>

namespace orrery::test {
namespace {

/// Little-endian fields, one after another.
struct Fields {
    Bytes bytes;

    Fields& byte(int value) { return raw(Bytes{static_cast<std::uint8_t>(value)}); }
    Fields& word(int value) { return byte(value).byte(value >> 8); }
    Fields& dword(std::size_t value) { return word(value & 0xFFFF).word(value >> 16 & 0xFFFF); }
    Fields& zeros(std::size_t count) { return raw(Bytes(count)); }
    Fields& text(std::string_view text) { return word(text.size()).raw(to_bytes(text)); }

    Fields& raw(ByteView more) {
        append(bytes, more);
        return *this;
    }
};

Bytes zlib_of(ByteView plain) {
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
        libdeflate_alloc_compressor(6), libdeflate_free_compressor);
    Bytes packed(libdeflate_zlib_compress_bound(compressor.get(), plain.size()));
    packed.resize(
        libdeflate_zlib_compress(compressor.get(), plain.data(), plain.size(), packed.data(), packed.size()));
    return packed;
}

Fields cel_fields(const AsepriteWriter::Place& place, int type) {
    return Fields()
        .word(place.layer)
        .word(place.at.x)
        .word(place.at.y)
        .byte(place.opacity)
        .word(type)
        .word(place.z_index)
        .zeros(5);
}

} // namespace

AsepriteWriter& AsepriteWriter::chunk(int type, const Bytes& data) {
    frames_.back().chunks.push_back(Fields().dword(6 + data.size()).word(type).raw(data).bytes);
    return *this;
}

AsepriteWriter& AsepriteWriter::frame(int duration_ms) {
    frames_.push_back({duration_ms});
    return *this;
}

AsepriteWriter& AsepriteWriter::layer(const Layer& layer) {
    Fields fields;
    fields.word(layer.flags).word(layer.type).word(layer.level).zeros(4).word(layer.blend).byte(layer.opacity);
    return chunk(0x2004, fields.zeros(3).text("Layer").zeros(layer.type == 2 ? 4 : 0).bytes);
}

AsepriteWriter& AsepriteWriter::cel(const Place& place, Size size, ByteView pixels) {
    return chunk(0x2005, cel_fields(place, 2).word(size.width).word(size.height).raw(zlib_of(pixels)).bytes);
}

AsepriteWriter& AsepriteWriter::cel(const Place& place, const Image& image) {
    return cel(place, image.size(), bytes_of<Rgba>(image.cells));
}

AsepriteWriter& AsepriteWriter::linked_cel(const Place& place, int frame) {
    return chunk(0x2005, cel_fields(place, 1).word(frame).bytes);
}

AsepriteWriter& AsepriteWriter::tileset(const Image& column, int tile_count) {
    const Bytes packed = zlib_of(bytes_of<Rgba>(column.cells));
    Fields fields;
    fields.dword(0).dword(2 | 4).dword(tile_count).word(column.width).word(column.height / tile_count).word(1);
    return chunk(0x2023, fields.zeros(14).text("Tiles").dword(packed.size()).raw(packed).bytes);
}

AsepriteWriter& AsepriteWriter::tilemap(const Place& place, Size size, const std::vector<std::uint32_t>& tiles) {
    Fields fields = cel_fields(place, 3);
    fields.word(size.width)
        .word(size.height)
        .word(32)
        .dword(diagonal_flip - 1)
        .dword(x_flip)
        .dword(y_flip)
        .dword(diagonal_flip);
    return chunk(0x2005, fields.zeros(10).raw(zlib_of(bytes_of<std::uint32_t>(tiles))).bytes);
}

AsepriteWriter& AsepriteWriter::palette(const std::vector<Rgba>& colours) {
    Fields fields = Fields().dword(colours.size()).dword(0).dword(colours.size() - 1).zeros(8);
    for (const Rgba colour : colours) {
        fields.word(1).byte(colour.r).byte(colour.g).byte(colour.b).byte(colour.a).text("Named");
    }
    return chunk(0x2019, fields.bytes);
}

AsepriteWriter& AsepriteWriter::old_palette(const std::vector<Rgba>& colours) {
    Fields fields = Fields().word(1).byte(0).byte(colours.size());
    for (const Rgba colour : colours) {
        fields.byte(colour.r).byte(colour.g).byte(colour.b);
    }
    return chunk(0x0004, fields.bytes);
}

AsepriteWriter& AsepriteWriter::tags(const std::vector<Tag>& tags) {
    Fields fields = Fields().word(tags.size()).zeros(8);
    for (const Tag& tag : tags) {
        fields.word(tag.from).word(tag.to).byte(tag.direction).zeros(12).text(tag.name);
    }
    return chunk(0x2018, fields.bytes);
}

AsepriteWriter& AsepriteWriter::pivot(glm::ivec2 slice, glm::ivec2 in_slice) {
    Fields fields = Fields().dword(1).dword(2).zeros(4).text("Slice").dword(0);
    return chunk(0x2022,
                 fields.dword(slice.x).dword(slice.y).dword(1).dword(1).dword(in_slice.x).dword(in_slice.y).bytes);
}

Bytes AsepriteWriter::bytes() const {
    Fields body;
    for (const Frame& frame : frames_) {
        Fields chunks;
        for (const Bytes& chunk : frame.chunks) {
            chunks.raw(chunk);
        }
        body.dword(16 + chunks.bytes.size())
            .word(0xF1FA)
            .word(frame.chunks.size())
            .word(frame.duration_ms)
            .zeros(2);
        body.dword(frame.chunks.size()).raw(chunks.bytes);
    }
    Fields file = Fields().dword(128 + body.bytes.size()).word(0xA5E0).word(frames_.size());
    file.word(size_.width).word(size_.height).word(bits_).dword(flags_);
    return file.zeros(128 - file.bytes.size()).raw(body.bytes).bytes;
}

} // namespace orrery::test
