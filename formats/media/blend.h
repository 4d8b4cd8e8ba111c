#pragma once

#include "formats/base/colour.h"

namespace orrery {

/// The modes of W3C's Compositing and Blending, and three more, in the order of Aseprite's files.
enum class BlendMode {
    Normal,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColourDodge,
    ColourBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
    Hue,
    Saturation,
    Colour,
    Luminosity,
    Addition,
    Subtract,
    Divide,
};

/// `source` over `backdrop`, both with straight alpha. `opacity` is from 0 to 1.
Rgba blended(Rgba backdrop, Rgba source, double opacity, BlendMode mode);

} // namespace orrery
