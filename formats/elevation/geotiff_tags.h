#pragma once

#include "formats/elevation/description.h"
#include "formats/elevation/tiff_file.h"

namespace orrery::elevation {

/// Reads the tags and keys of OGC GeoTIFF 1.1, and GDAL's two tags.
Description describe_geotiff(const TiffFile& tiff, Size size);

} // namespace orrery::elevation
