#pragma once

#include "formats/elevation/readers.h"

/// A grid's size on the ground, and which way up it lies.
namespace orrery::elevation {

/// The metres in a unit of length.
double metres_per(HeightmapSettings::Units units);

/// The system for cells that a user says are in `units`. If the heightmap embeds a projection, `Metres` keeps that
/// projection's unit, and says only that the cells are not in degrees.
CoordinateSystem system_in(HeightmapSettings::Units units, const std::optional<CoordinateSystem>& embedded);

/// Sets the heightmap's size and heading, and mirrors it and turns it by quarters until north is nearest the top.
bool place(Heightmap& heightmap, const Description& description, const Reporter& report);

} // namespace orrery::elevation
