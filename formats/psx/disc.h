#pragma once

#include "formats/io/diagnostics.h"
#include "formats/psx/disc_sector.h"
#include "formats/psx/disc_volume.h"

#include <optional>

namespace orrery::psx {

inline constexpr int disc_audio_rate_hz = 44'100;
inline constexpr std::size_t most_audio_tracks = 98;
inline constexpr std::size_t disc_minutes = 79; ///< What a blank 80-minute disc is sure to hold.

/// `SLUS_012.34` for a serial that is written so, or as `SLUS-01234`. Nothing if it is neither.
std::optional<std::string> boot_file_name(std::string_view serial);

/// In capitals, with an underscore for each run of what a label cannot hold, and cut to length.
std::string to_disc_label(std::string_view text);

/// The system area in a licence file, which is a disc's first 12 or 16 sectors, of 2,048, 2,336 or 2,352 bytes.
std::optional<Bytes> read_licence(ByteView file, const Reporter& report);

/// That area as a licence file of 2,336 bytes a sector.
Bytes write_licence(ByteView system_area);

/// The text of SYSTEM.CNF.
std::string boot_configuration(std::string_view boot_file);

/// A bootable disc as one file of raw sectors: a data track, and then any audio tracks.
class DiscImage {
public:
    /// Adds `program` to the volume as `boot_file`, with a SYSTEM.CNF that starts it. Sectors go to `image` as they
    /// are made, and its state says whether they could be written.
    DiscImage(std::ostream& image, DiscVolume volume, const std::string& boot_file, ByteView program);

    /// `samples` are 16-bit little-endian stereo at `disc_audio_rate_hz`, left first. The track starts with two
    /// seconds of silence, and is padded to the least length. False, with nothing added, if the disc has no room.
    bool add_audio_track(ByteView samples);

    bool is_too_long() const { return sectors_ > disc_minutes * 60 * sectors_a_second; }

    /// `image_name` has no quotation mark or line break, which a cue sheet cannot escape.
    std::string cue_sheet(std::string_view image_name) const;

private:
    std::ostream& image_;
    std::size_t sectors_ = 0;
    std::vector<std::size_t> pregap_sectors_; ///< Where each audio track's silence starts.
};

} // namespace orrery::psx
