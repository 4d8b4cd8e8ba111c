#include "pipeline/console/terrain_tmd.h"

#include "pipeline/assets/palette/image_to_tim.h"

namespace orrery {
namespace {

glm::ivec2 corner_of_surface(int surface) {
    return glm::ivec2(surface % 2, surface / 2) * surface_px;
}

std::array<std::uint8_t, 3> to_tmd_colour(glm::vec3 shares) {
    const Rgba colour = land::from_shares({shares, 1});
    return {colour.r, colour.g, colour.b};
}

int main_surface(const TerrainMesh& terrain, std::uint32_t triangle) {
    const auto& [first, second, third] = terrain.mesh.triangles[triangle];
    const glm::vec4 cover = terrain.cover[first] + terrain.cover[second] + terrain.cover[third];
    int main = 0;
    for (int surface = 1; surface < 4; ++surface) {
        main = cover[surface] > cover[main] ? surface : main;
    }
    return main;
}

/// A texture cannot repeat inside one primitive, so it is laid once over the triangle, as seen from above.
void lay_texture(const Mesh& mesh, std::uint32_t triangle, int surface, const TexturePlace& place,
                 psx::TmdPrimitive& primitive) {
    const psx::TextureAddress address = psx::texture_address(surface_bits, place.pixels, place.clut);
    primitive.tsb = address.tsb;
    primitive.cba = address.cba;

    std::array<glm::vec2, 3> places{};
    std::ranges::transform(mesh.triangles[triangle], places.begin(), [&](std::uint32_t vertex) {
        return glm::vec2(mesh.positions_m[vertex].x, mesh.positions_m[vertex].z);
    });
    const glm::vec2 low = glm::min(places[0], glm::min(places[1], places[2]));
    const glm::vec2 extent = glm::max(places[0], glm::max(places[1], places[2])) - low;
    for (std::size_t corner = 0; corner < 3; ++corner) {
        const glm::vec2 share = (places[corner] - low) / std::max(extent.x, extent.y);
        const glm::ivec2 texel = corner_of_surface(surface) + glm::ivec2(share * float{surface_px - 1} + 0.5F);
        primitive.corners[corner].u = static_cast<std::uint8_t>(address.u + texel.x);
        primitive.corners[corner].v = static_cast<std::uint8_t>(address.v + texel.y);
    }
}

psx::TmdPrimitive terrain_primitive(const TerrainMesh& terrain, std::uint32_t triangle,
                                    const TerrainTmdStyle& style) {
    psx::TmdPrimitive primitive{.mode = psx::tmd_mode::polygon | psx::tmd_mode::gouraud};
    if (!style.is_lit) {
        primitive.mode |= psx::tmd_mode::raw_brightness;
        primitive.flag = psx::tmd_flag::unlit;
    } else if (!style.is_textured) {
        primitive.flag = psx::tmd_flag::gradation;
    }

    glm::vec3 per_colour(1);
    if (style.is_textured) {
        const int surface = main_surface(terrain, triangle);
        primitive.mode |= psx::tmd_mode::textured;
        lay_texture(terrain.mesh, triangle, surface, style.place, primitive);
        // The GPU multiplies a texel by its colour over 128.
        per_colour = 128.0F / 255 / glm::max(glm::vec3(style.surface_colours[surface]), 0.01F);
    }
    for (std::size_t corner = 0; corner < 3 && !(style.is_lit && style.is_textured); ++corner) {
        const std::uint32_t vertex = terrain.mesh.triangles[triangle][corner];
        const glm::vec3 light = style.is_lit ? glm::vec3(1) : terrain.light[vertex];
        primitive.corners[corner].colour =
            to_tmd_colour(glm::vec3(land::to_shares(terrain.mesh.colours[vertex])) * light * per_colour);
    }
    return primitive;
}

} // namespace

psx::Tim surfaces_tim(const SurfaceImages& images, const TexturePlace& place) {
    Image sheet({2 * surface_px, 2 * surface_px});
    for (int surface = 0; surface < 4; ++surface) {
        const glm::ivec2 corner = corner_of_surface(surface);
        const Image squared = land::squared(images[static_cast<std::size_t>(surface)], surface_px);
        for (int y = 0; y < surface_px; ++y) {
            std::copy_n(&squared.at(0, y), surface_px, &sheet.at(corner.x, corner.y + y));
        }
    }
    psx::Tim tim = image_to_tim(sheet, surface_bits, Dither::None);
    tim.pixels.rect = place.pixels;
    tim.clut.value().rect = place.clut;
    return tim;
}

psx::Tmd terrain_tmd(const TerrainMesh& terrain, const TmdFrame& frame, const TerrainTmdStyle& style) {
    return mesh_to_tmd(terrain.mesh, frame,
                       [&](std::uint32_t triangle) { return terrain_primitive(terrain, triangle, style); });
}

} // namespace orrery
