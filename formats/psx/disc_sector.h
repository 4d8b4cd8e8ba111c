#pragma once

#include "formats/io/buffer.h"

#include <array>

namespace orrery::psx {

inline constexpr std::size_t sector_bytes = 2'352;
inline constexpr std::size_t sector_data_bytes = 2'048;
inline constexpr std::size_t sectors_a_second = 75;

using RawSector = std::array<std::uint8_t, sector_bytes>;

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

/// A Mode 2 Form 1 sector, with its EDC and parity. `number` counts from the image's start. `data` is at most
/// `sector_data_bytes`, and is padded with zeros.
RawSector data_sector(std::size_t number, ByteView data, SectorEnd end);

/// An empty Mode 2 Form 2 sector, which has an EDC and no parity.
RawSector blank_form_2_sector(std::size_t number);

} // namespace orrery::psx
