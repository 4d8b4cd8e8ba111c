#pragma once

#include "formats/geometry/outline.h"

namespace orrery::geometry {

/// A region's corners lie on a grid this fine, on which cross products are exact.
inline constexpr double steps_per_px = 256;

/// An area, as outlines that do not cross. An outer one runs clockwise on the screen, and a hole's the other way.
using Region = std::vector<Outline>;

/// What an outline encloses by the even-odd rule. The outline may be wound either way, cross itself, and have
/// repeated or collinear corners.
Region filled(const Outline& outline);

/// `regions` holds the outlines of any number of regions, which may overlap.
Region united(const Region& regions);
Region subtracted(const Region& region, const Region& cut);
Region intersected(const Region& region, const Region& other);

/// The part of a region on one side of a straight cut. `axis` is 0 for x and 1 for y. This is far quicker than
/// `intersected`, and leaves lines that double back along the cut, so the result is only fit to `triangulate`.
Region clipped(const Region& region, int axis, double limit, bool keeps_low_side);

/// One outline that `filled` turns back into the region. Its parts are joined by lines that go out and back.
Outline as_one_outline(const Region& region);

Box box_around(const Region& region);

/// The corners of all the outlines, in order.
Outline corners_of(const Region& region);

} // namespace orrery::geometry
