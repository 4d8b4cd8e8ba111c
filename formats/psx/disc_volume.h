#pragma once

#include "formats/io/buffer.h"

#include <iosfwd>
#include <map>

namespace orrery::psx {

inline constexpr std::size_t most_label_letters = 32;

/// An ISO 9660 volume with one folder.
struct DiscVolume {
    std::string label; ///< Only A to Z, digits and underscores.
    /// The files by 8.3 name, in capitals. The BIOS allows at most 30. Each is read from its start.
    std::map<std::string, std::istream*> files;
    ByteView system_area; ///< The data of the first sectors, up to 12.
};

/// Writes the volume as raw sectors, with an empty gap at the end so that a drive can read ahead. Every date is
/// fixed. Returns the number of sectors.
std::size_t write_data_track(const DiscVolume& volume, std::ostream& image);

} // namespace orrery::psx
