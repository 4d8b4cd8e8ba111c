#include "pipeline/assets/model/importer/paint.h"

#include "formats/media/linear_light.h"

namespace orrery::importer {

Rgba colour_from(glm::dvec3 shares, ColourSpace space) {
    const auto channel = [space](double share) {
        const auto bounded = static_cast<float>(share > 0 ? std::min(share, 1.0) : 0);
        return space == ColourSpace::Linear ? linear_to_srgb_byte(bounded)
                                            : static_cast<std::uint8_t>(std::lround(bounded * 255));
    };
    return {channel(shares.r), channel(shares.g), channel(shares.b), 255};
}

void Paint::set_image(std::optional<std::size_t> image) {
    surface.image = image;
    if (image) {
        colour = Rgba::hex(0xFFFFFF);
    } else if (colour == Rgba::hex(0x000000)) { // Some programs write black beside a texture.
        colour = Rgba::hex(0xCCCCCC);
    }
}

// The process is started with the maths library's variants turned off, so its sines are the same everywhere.
glm::dmat3 uv_transform_from(glm::dvec2 offset, double radians, glm::dvec2 scale) {
    const double cosine = std::cos(radians);
    const double sine = std::sin(radians);
    return {glm::dvec3(cosine, sine, 0) * scale.x, glm::dvec3(-sine, cosine, 0) * scale.y, glm::dvec3(offset, 1)};
}

SourceMesh painted(SourceMesh mesh, const Paint& paint) {
    const bool has_vertex_colours =
        std::ranges::any_of(mesh.vertices, [](const Corner& vertex) { return vertex.colour != Corner().colour; });
    mesh.surface = paint.surface;
    for (Corner& vertex : mesh.vertices) {
        const glm::dvec2 uv = paint.uv_transform * glm::dvec3(vertex.uv, 1);
        vertex.uv = paint.surface.image ? glm::vec2(uv.x, 1 - uv.y) : glm::vec2(0);
        vertex.colour = has_vertex_colours ? vertex.colour : paint.colour;
    }
    return mesh;
}

} // namespace orrery::importer
