#pragma once

#include "formats/io/buffer.h"

namespace orrery::psx {

inline constexpr std::size_t sector_bytes = 2'352;
inline constexpr std::size_t sector_data_bytes = 2'048;
inline constexpr std::size_t sectors_a_second = 75;

/// The submode byte of a data sector.
enum class SectorEnd : std::uint8_t { None = 0x08, OfRecord = 0x09, OfFile = 0x89 };

/// A count of sectors, as a disc and a cue sheet give it.
struct DiscTime {
    std::size_t minute = 0;
    std::size_t second = 0;
    std::size_t frame = 0;

    static constexpr DiscTime of(std::size_t sectors) {
        return {sectors / sectors_a_second / 60, sectors / sectors_a_second % 60, sectors % sectors_a_second};
    }
};

/// Appends a Mode 2 Form 1 sector, with its EDC and parity. Its address is its place in `image`. `data` is at most
/// `sector_data_bytes`, and is padded with zeros.
void append_data_sector(Bytes& image, ByteView data, SectorEnd end);

} // namespace orrery::psx
