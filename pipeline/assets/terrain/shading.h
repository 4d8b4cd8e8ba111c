#pragma once

#include "formats/media/image.h"
#include "runtime/land/ground_map.h"

namespace orrery {

/// An image for each surface, in the order of `pack::Surface`.
using SurfaceImages = std::array<Image, pack::surface_count>;

/// A sun in the north-west that casts no shadows, as on a map.
land::Light map_light();

/// A column for each surface.
glm::mat4 builtin_surface_colours();
glm::mat4 mean_colours(const SurfaceImages& images);

struct Shading {
    land::Climate climate;
    land::Light light = map_light();
    glm::mat4 surface_colours = builtin_surface_colours();

    /// The colour of a texel of a `land::GroundMap`, or of the sea over it.
    glm::vec3 unlit_colour(Rgba texel, float altitude_m) const;
    glm::vec3 light_on(Rgba texel, float altitude_m) const;

    bool operator==(const Shading&) const = default;
};

/// A relief as it looks from above.
class ShadedRelief {
public:
    ShadedRelief(const land::Relief& relief, const Shading& shading);

    /// Follows a change to some of the relief's samples.
    void update(const land::Relief& relief, Rect samples);
    const Image& image() const { return image_; }

private:
    void shade(const land::Relief& relief, Rect texels);

    Shading shading_;
    land::GroundMap map_;
    Image image_;
};

} // namespace orrery
