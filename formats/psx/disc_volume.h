#pragma once

#include "formats/io/buffer.h"

#include <iosfwd>
#include <map>

namespace orrery::psx {

inline constexpr std::size_t most_label_letters = 32;

/// An ISO 9660 volume with one folder.
struct DiscVolume {
    std::string label; ///< Of A to Z, digits and underscores.
    /// By 8.3 name, in capitals. At most 30, for the BIOS. Each is read from its start.
    std::map<std::string, std::istream*> files;
    ByteView system_area; ///< The data of the first sectors, up to 16.
};

/// As raw sectors, with an empty gap at the end, so that a drive can read ahead. It has no dates but a fixed one.
/// Returns how many sectors that took.
std::size_t write_data_track(const DiscVolume& volume, std::ostream& image);

} // namespace orrery::psx
