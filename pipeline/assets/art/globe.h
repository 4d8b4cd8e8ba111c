#pragma once

#include "pipeline/assets/art/canvas.h"

namespace orrery::art {

/// How a turning thing is shown. Its axis leans `tilt_deg` clockwise, and its top a little towards the viewer.
struct SpinView {
    int side_px = 192;
    int frames = 32;
    float tilt_deg = 18;

    /// From the thing's own axes, with y up, to the picture's: right, up and towards the viewer.
    glm::mat3 to_picture() const;
};

/// In the picture's axes.
glm::vec3 spin_sun();

struct Ground {
    glm::vec3 colour{0};
    float glow = 0;     ///< How much it shines by itself, from 0 to 1.
    float gloss = 0;    ///< How much it mirrors the sun, from 0 to 1.
    glm::vec2 slope{0}; ///< Its rise to the east and to the south.
};

struct Globe {
    Grid<Ground> map; ///< Equirectangular, with north at the top.
    int repeats = 1;  ///< How many times the map goes round. The frames span one of them.
    Colour air{0};
    std::vector<Colour> rings; ///< From the inside out, if it has any.

    /// The picture's side over the sphere's diameter.
    float overhang() const { return rings.empty() ? 1 : 2; }
};

Globe globe_of(const Image& map);

/// Lit and anti-aliased.
std::vector<Image> spin_globe(const Globe& globe, const SpinView& view);

} // namespace orrery::art
