#pragma once

#include "pipeline/assets/art/canvas.h"

namespace orrery::art {

/// How a turning thing is shown. Its axis leans `tilt_deg` clockwise, and its top a little towards the viewer.
struct SpinView {
    int side_px = 192;
    int frames = 32;
    float tilt_deg = 18;

    /// The rotation from the object's axes, with y up, to the picture's: right, up and towards the viewer.
    glm::mat3 to_picture() const;
};

/// The direction of the sun, in the picture's axes.
glm::vec3 spin_sun();

struct Ground {
    glm::vec3 colour{0};
    float glow = 0;     ///< Emitted light, from 0 to 1.
    float gloss = 0;    ///< The strength of the sun's reflection, from 0 to 1.
    glm::vec2 slope{0}; ///< The rise to the east and to the south.
};

struct Globe {
    Grid<Ground> map; ///< Equirectangular, with north at the top.
    int repeats = 1;  ///< How many times the map goes round. The frames span one of them.
    Colour air{0};
    std::vector<Colour> rings; ///< From the inside out. Empty for no rings.

    /// The picture's side over the sphere's diameter.
    float overhang() const { return rings.empty() ? 1 : 2; }
};

Globe globe_of(const Image& map);

/// Draws the frames of a turning globe, lit and anti-aliased.
std::vector<Image> spin_globe(const Globe& globe, const SpinView& view);

} // namespace orrery::art
