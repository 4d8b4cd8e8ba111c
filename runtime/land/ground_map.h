#pragma once

#include "runtime/land/cover.h"
#include "runtime/land/light.h"

namespace orrery::land {

/// What covers a relief and how it is lit, as one picture that spans it. Red, green and blue are the shares of
/// sand, rock and snow, which leave the rest to grass. Alpha is `Light::brightness`.
class GroundMap {
public:
    /// A finer relief is sampled.
    static constexpr int most_samples = 2'049;

    GroundMap(const Relief& relief, const Climate& climate, const Light& light);

    /// Follows a change to some of the relief's samples. Returns the texels that changed, shadows included.
    Rect update(const Relief& relief, Rect samples);

    const Grid<Rgba>& texels() const { return texels_; }

    /// How much of the sun the hills around leave to a place in the footprint, from 0 to 1.
    float sun_at(glm::vec2 share) const {
        return bilinear(exposure_, share * glm::vec2(exposure_.width - 1, exposure_.height - 1)).x;
    }

    /// The four surfaces' shares, in the order of `pack::Surface`.
    static glm::vec4 cover_of(Rgba texel);

private:
    Rect update_exposure(const Relief& relief, glm::vec3 to_sun);
    Rect texels_around(Rect area, Size grid) const;

    Climate climate_;
    Light light_;
    Grid<glm::vec2> exposure_;
    Grid<Rgba> texels_;
};

} // namespace orrery::land
