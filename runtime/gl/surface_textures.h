#pragma once

#include "formats/pack/level_data.h"
#include "runtime/gl/objects.h"

#include <vector>

namespace orrery::gl {

/// In the order of `pack::Surface`.
using SurfacePictures = std::array<Pixels, pack::surface_count>;

/// The four surfaces, as the ground's shader takes them.
class SurfaceTextures {
public:
    explicit SurfaceTextures(const SurfacePictures& pictures);

    /// Takes five texture units from `first_unit`.
    void bind(const Program& program, int first_unit, bool is_fine) const;

private:
    std::vector<Texture> colours_;
    glm::mat4 mean_colours_; ///< A column for each surface.
    /// A channel for each surface: its brightness, where a half is its mean. With the mean colours, one look-up
    /// gives all four.
    Texture grain_;
};

} // namespace orrery::gl
