#pragma once

#include "formats/media/aseprite_file.h"

#include <stdexcept>

/// An exported sheet may leave frames out, or have one for each layer or tag. Its tags and slices still count the
/// frames of the timeline, and only the frames' names tell which those are.
namespace orrery {

/// Thrown with the cause, and caught before it leaves `read_aseprite_sheet`.
struct SheetFault : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Where a frame of a sheet came from.
struct FrameOrigin {
    std::string file; ///< The rest of the frame's name, which differs only in a sheet of several files.
    std::string layer;
    std::optional<std::size_t> tag; ///< The tag in the frame's name.
    std::size_t time = 0;           ///< The index on the timeline.
};

/// Reads names of Aseprite's default format, `{title} ({layer}) #{tag} {frame}.{extension}`, and of other formats
/// with those parts. `layers` is empty if the sheet does not list them.
std::vector<FrameOrigin> origins_of_frames(std::span<const std::string> names,
                                           std::span<const AsepriteFile::Tag> tags,
                                           std::span<const std::string> layers);

/// Where `word` last stands in `text` with no letter beside it, or `npos`.
std::size_t find_last_word(std::string_view text, std::string_view word);

} // namespace orrery
