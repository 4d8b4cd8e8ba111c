#pragma once

#include "formats/elevation/heightmap.h"

/// Heights that are coded in 24 bits of colour, as in the tiles of web maps. Here a sample is such a colour, with
/// red as its high byte, which a float holds exactly.
namespace orrery::elevation {

inline float colour_sample(int red, int green, int blue) {
    return static_cast<float>(red << 16 | green << 8 | blue);
}

/// Returns `wanted`, unless that is automatic: then the encoding that gives plausible land, or else brightness.
HeightmapSettings::Encoding encoding_of(const Grid<float>& colours, HeightmapSettings::Encoding wanted);

/// `encoding` is Terrarium or Terrain-RGB.
void decode_to_metres(Grid<float>& colours, HeightmapSettings::Encoding encoding);

} // namespace orrery::elevation
