#include "formats/psx/tod.h"

#include <algorithm>

namespace orrery::psx {
namespace {

constexpr int tod_magic = 0x50;
constexpr std::size_t tod_header_bytes = 8;
constexpr std::size_t tod_frame_header_bytes = 8;
constexpr std::size_t tod_packet_header_bytes = 4;
constexpr std::size_t tod_matrix_packet_bytes = 36;
constexpr std::size_t tod_shift_offset = 20;

// The first frame starts by making each object, and giving it its part of the TMD.
constexpr std::size_t tod_setup_packets = 2;
constexpr std::size_t tod_setup_bytes = 12;

enum class TodPacket : std::uint8_t { TmdObject = 2, Matrix = 4, Create = 8 };

void append_tod_packet(Bytes& file, std::size_t object, TodPacket type, std::size_t bytes) {
    append_u16(file, static_cast<int>(object + 1));
    append(file, Bytes{static_cast<std::uint8_t>(type), static_cast<std::uint8_t>(bytes / 4)});
}

void append_tod_frame(Bytes& file, const Tod& tod, std::size_t frame) {
    const std::size_t new_objects = frame == 0 ? tod.objects : 0;
    const std::size_t bytes =
        tod_frame_header_bytes + new_objects * tod_setup_bytes + tod.objects * tod_matrix_packet_bytes;
    append_u16(file, static_cast<int>(bytes / 4));
    append_u16(file, static_cast<int>(new_objects * tod_setup_packets + tod.objects));
    append_u32(file, frame);
    for (std::size_t object = 0; object < new_objects; ++object) {
        append_tod_packet(file, object, TodPacket::Create, tod_packet_header_bytes);
        append_tod_packet(file, object, TodPacket::TmdObject, tod_packet_header_bytes + 4);
        append_u32(file, object + 1);
    }
    for (std::size_t object = 0; object < tod.objects; ++object) {
        const TodMatrix& matrix = tod.matrices[frame * tod.objects + object];
        append_tod_packet(file, object, TodPacket::Matrix, tod_matrix_packet_bytes);
        for (const std::int16_t entry : matrix.turn) {
            append_u16(file, entry);
        }
        pad_to_word(file);
        for (const std::int32_t entry : matrix.shift) {
            append_u32(file, static_cast<std::uint32_t>(entry));
        }
    }
}

TodMatrix read_tod_matrix(ByteView bytes) {
    TodMatrix matrix;
    for (std::size_t index = 0; index < matrix.turn.size(); ++index) {
        matrix.turn[index] = static_cast<std::int16_t>(read_u16(bytes, 2 * index));
    }
    for (std::size_t index = 0; index < matrix.shift.size(); ++index) {
        matrix.shift[index] = static_cast<std::int32_t>(read_u32(bytes, tod_shift_offset + 4 * index));
    }
    return matrix;
}

} // namespace

std::size_t Tod::offset_of(std::size_t frame, std::size_t object) const {
    return tod_header_bytes + objects * tod_setup_bytes + (frame + 1) * tod_frame_header_bytes +
           (frame * objects + object) * tod_matrix_packet_bytes + tod_packet_header_bytes;
}

Bytes write_tod(const Tod& tod) {
    Bytes file;
    append_u16(file, tod_magic);
    append_u16(file, tod.ticks_per_frame);
    append_u32(file, tod.frames());
    for (std::size_t frame = 0; frame < tod.frames(); ++frame) {
        append_tod_frame(file, tod, frame);
    }
    return file;
}

std::optional<Tod> read_tod(ByteView file) {
    constexpr std::size_t matrix_bytes = tod_matrix_packet_bytes - tod_packet_header_bytes;
    if (file.size() < tod_header_bytes + tod_frame_header_bytes) {
        return std::nullopt;
    }
    Tod tod{.ticks_per_frame = read_u16(file, 2),
            .objects = read_u16(file, tod_header_bytes + 2) / (tod_setup_packets + 1)};
    const std::size_t frames = read_u32(file, 4);
    if (tod.objects == 0 || frames == 0 ||
        tod.offset_of(frames - 1, tod.objects - 1) + matrix_bytes != file.size()) {
        return std::nullopt;
    }
    for (std::size_t index = 0; index < frames * tod.objects; ++index) {
        tod.matrices.push_back(
            read_tod_matrix(file.subspan(tod.offset_of(index / tod.objects, index % tod.objects))));
    }
    return std::ranges::equal(write_tod(tod), file) ? std::optional(std::move(tod)) : std::nullopt;
}

} // namespace orrery::psx
