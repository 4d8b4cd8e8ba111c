#pragma once

#include "formats/elevation/readers.h"

/// What a raster's samples mean.
namespace orrery::elevation {

/// Makes NaN of each sample that stands for no data: `no_data` if that is given, or else what the file declares
/// and, with a warning, the usual marks that it does not.
void mark_voids(Raster& raster, std::optional<double> no_data, const Reporter& report);

/// Takes the raster's samples, which have no gaps, and gives a heightmap that is yet to be placed. `is_tiff` keeps
/// the span of floats at their lowest and highest, even where they are an image.
std::optional<Heightmap> with_heights(Raster& raster, HeightmapSettings::Units units, bool is_tiff,
                                      const Reporter& report);

} // namespace orrery::elevation
