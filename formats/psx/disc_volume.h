#pragma once

#include "formats/io/buffer.h"

#include <iosfwd>
#include <map>

namespace orrery::psx {

inline constexpr std::size_t most_label_letters = 32;
inline constexpr std::size_t most_disc_files = 30; ///< All that the BIOS allows.

/// An ISO 9660 volume with one folder.
struct DiscVolume {
    std::string label; ///< Only A to Z, digits and underscores.
    /// The files by 8.3 name, in capitals, and at most `most_disc_files`. Each is read from its start. One that
    /// ends in
    /// `.XA` holds whole sectors of `mode_2_sector_bytes`.
    std::map<std::string, std::istream*> files;
    ByteView system_area; ///< The data of the first sectors, up to 12.
};

/// Writes the volume as raw sectors, with an empty gap at the end so that a drive can read ahead. Every date is
/// fixed. Returns the number of sectors.
std::size_t write_data_track(const DiscVolume& volume, std::ostream& image);

} // namespace orrery::psx
