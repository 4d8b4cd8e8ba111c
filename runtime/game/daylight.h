#pragma once

#include "formats/base/angle.h"
#include "formats/base/colour.h"

namespace orrery::game {

/// The light of a clear sky. Ground that faces the light is lit by `ambient` and `direct` together.
struct Daylight {
    Direction to_light; ///< The sun, or at night a full moon.
    Rgba direct;
    Rgba ambient;
    Rgba zenith;
    Rgba horizon;
};

/// At 52 degrees north in late April: the sun rises at 5, is in the south at 12, and sets at 19.
Daylight daylight_at(Scalar hour);

} // namespace orrery::game
