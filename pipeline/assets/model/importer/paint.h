#pragma once

#include "pipeline/assets/model/importer/source_mesh.h"

namespace orrery::importer {

enum class ColourSpace { Srgb, Linear };

/// Each channel goes from 0 to 1, and is clamped.
Rgba colour_from(glm::dvec3 shares, ColourSpace space);

/// A material of any format but glTF. A texture or vertex colours replace the colour, where glTF multiplies.
struct Paint {
    Rgba colour = Rgba::hex(0xFFFFFF);
    Surface surface;
    glm::dmat3 uv_transform{1};

    /// `image` is empty for a texture that is named but could not be read.
    void set_image(std::optional<std::size_t> image);

    /// Some programs write 0 for a solid material, so that is taken as 1.
    void set_opacity(double opacity) {
        surface.opacity = opacity > 0 && opacity < 1 ? static_cast<float>(opacity) : 1;
    }
};

/// Scales, then turns anticlockwise, then moves.
glm::dmat3 uv_transform_from(glm::dvec2 offset, double radians, glm::dvec2 scale);

/// The mesh's UVs start at the bottom left, and its vertices are all white unless they have colours of their own.
SourceMesh painted(SourceMesh mesh, const Paint& paint);

} // namespace orrery::importer
