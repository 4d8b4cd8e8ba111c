#pragma once

#include "formats/base/colour.h"
#include "formats/io/grid.h"

#include <glm/glm.hpp>

namespace orrery::land {

/// Each channel from 0 to 1.
inline glm::vec4 to_shares(Rgba colour) {
    return glm::vec4(colour.r, colour.g, colour.b, colour.a) / 255.0F;
}

inline Rgba from_shares(glm::vec4 shares) {
    const glm::vec<4, std::uint8_t> bytes(glm::clamp(shares, 0.0F, 1.0F) * 255.0F + 0.5F);
    return {bytes.r, bytes.g, bytes.b, bytes.a};
}

glm::vec3 mean_colour(const Grid<Rgba>& picture, Rect area);

/// A ground texture at another size, stretched to a square and made opaque.
Grid<Rgba> squared(const Grid<Rgba>& picture, int side_px);

} // namespace orrery::land
