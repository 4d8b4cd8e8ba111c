#pragma once

#include "formats/psx/adpcm.h"

namespace orrery::psx {

inline constexpr std::size_t vag_header_bytes = 0x30;

struct Vag {
    int rate_hz = 0;
    std::string name; ///< A file holds 16 bytes of printable ASCII.
    Bytes blocks;
};

Bytes write_vag(const Vag& vag);

/// Warns about the deviations that real files have, and reads them all the same.
std::optional<Vag> read_vag(ByteView file, const Reporter& report);

} // namespace orrery::psx
