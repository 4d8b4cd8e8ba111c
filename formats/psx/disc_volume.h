#pragma once

#include "formats/io/buffer.h"

#include <map>

namespace orrery::psx {

inline constexpr std::size_t most_label_letters = 32;

/// An ISO 9660 volume with one folder.
struct DiscVolume {
    std::string label;                     ///< Of A to Z, digits and underscores.
    std::map<std::string, ByteView> files; ///< By 8.3 name, in capitals. At most 30, for the BIOS.
    ByteView system_area;                  ///< The data of the first sectors, up to 16.
};

/// As raw sectors, with an empty gap at the end, so that a drive can read ahead. It has no dates but a fixed one.
Bytes write_data_track(const DiscVolume& volume);

} // namespace orrery::psx
