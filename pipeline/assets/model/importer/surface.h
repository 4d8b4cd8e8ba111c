#pragma once

#include "pipeline/assets/model/weld/weld.h"

namespace orrery::importer {

enum class Wrap { Repeat, Clamp, Mirror };

/// All of a material but its plain colour, which goes into the vertices.
struct Surface {
    std::optional<std::size_t> image;
    std::array<float, 3> linear_tint{1, 1, 1};
    std::optional<float> alpha_cutoff; ///< Alpha from here up is solid, and the rest clear. 0 is opaque.
    std::array<Wrap, 2> wrap{};
    bool is_two_sided = false;
    bool is_unlit = false;
    float opacity = 1;
    bool blends_by_texture = false; ///< The material asks for blending, which its texture may not need.
    std::size_t node = 0;           ///< As in `ModelPart`.

    auto operator<=>(const Surface&) const = default;
};

/// Larger textures are shrunk as they are read.
inline constexpr int imported_texture_px = 1'024;

/// A model's textures can only repeat, so this bakes the surface's other settings into the image, and moves the UVs
/// to suit.
Image bake_surface(Image image, const Surface& surface, std::span<Corner> corners);

} // namespace orrery::importer
