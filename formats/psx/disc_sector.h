#pragma once

#include "formats/io/buffer.h"

#include <array>

namespace orrery::psx {

inline constexpr std::size_t sector_bytes = 2'352;
inline constexpr std::size_t sector_data_bytes = 2'048;
inline constexpr std::size_t mode_2_sector_bytes = 2'336; ///< From the subheader on.
inline constexpr std::size_t sector_data_at = 0x018;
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

/// The file's number, the channel, the submode and the coding.
using Subheader = std::array<std::uint8_t, 4>;

/// A Mode 2 Form 2 sector, which has an EDC and no parity. `data` is at most 2,324 bytes, and is padded with zeros.
RawSector form_2_sector(std::size_t number, Subheader subheader = {}, ByteView data = {});

} // namespace orrery::psx
