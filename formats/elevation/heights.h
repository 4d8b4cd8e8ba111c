#pragma once

#include "formats/elevation/readers.h"

/// What a raster's samples mean.
namespace orrery::elevation {

/// Makes NaN of each sample that stands for no data: `no_data` if that is given, or else what the file declares
/// and, with a warning, the usual marks that it does not.
void mark_voids(Raster& raster, std::optional<double> no_data, const Reporter& report);

/// Turns the raster's samples, which have no gaps, into a heightmap that is not yet placed. With `is_tiff`, floats
/// span from their lowest to their highest value, even if they are an image.
std::optional<Heightmap> with_heights(Raster& raster, HeightmapSettings::Units units, bool is_tiff,
                                      const Reporter& report);

} // namespace orrery::elevation
