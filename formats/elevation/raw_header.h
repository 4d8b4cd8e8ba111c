#pragma once

#include "formats/elevation/description.h"
#include "formats/elevation/samples.h"

namespace orrery::elevation {

/// What a `.hdr` says of the bare samples beside it.
struct RawHeader {
    Size size;
    SampleType type;
    int bands = 1;
    std::size_t skipped_bytes = 0;
    std::optional<bool> is_big_endian;
    Description description;
};

/// Reads an ENVI or ESRI header. `usual_type` applies if the header names no type. Nothing if the header gives no
/// grid size, as in a Radiance image, which has the same extension.
std::optional<RawHeader> read_raw_header(std::string_view text, SampleType usual_type);

} // namespace orrery::elevation
