#include "runtime/gl/surface_textures.h"

#include "runtime/land/colours.h"

#include <string>

namespace orrery::gl {
namespace {

constexpr int every_mip_level = 16;

glm::mat4 mean_colours_of(const SurfacePictures& pictures) {
    glm::mat4 means;
    for (int surface = 0; surface < 4; ++surface) {
        const Pixels& picture = pictures[static_cast<std::size_t>(surface)];
        means[surface] = glm::vec4(land::mean_colour(picture, picture.bounds()), 1);
    }
    return means;
}

Pixels grain_of(const SurfacePictures& pictures, const glm::mat4& mean_colours) {
    constexpr int side = 256;
    const auto brightness = [](glm::vec3 colour) { return 0.01F + colour.r + colour.g + colour.b; };
    SurfacePictures squares;
    std::ranges::transform(pictures, squares.begin(),
                           [](const Pixels& picture) { return land::squared(picture, side); });
    Pixels grain({side, side});
    for (std::size_t texel = 0; texel < grain.cells.size(); ++texel) {
        glm::vec4 shares;
        for (int surface = 0; surface < 4; ++surface) {
            const glm::vec3 colour(land::to_shares(squares[static_cast<std::size_t>(surface)].cells[texel]));
            shares[surface] = brightness(colour) / brightness(mean_colours[surface]) / 2;
        }
        grain.cells[texel] = land::from_shares(shares);
    }
    return grain;
}

} // namespace

SurfaceTextures::SurfaceTextures(const SurfacePictures& pictures)
    : mean_colours_(mean_colours_of(pictures)),
      grain_(grain_of(pictures, mean_colours_), Texture::Edge::Repeat, every_mip_level) {
    for (const Pixels& picture : pictures) {
        colours_.emplace_back(picture, Texture::Edge::Repeat, every_mip_level);
    }
}

void SurfaceTextures::bind(const Program& program, int first_unit, bool is_fine) const {
    program.set("mean_colours", mean_colours_);
    program.set("grain", first_unit);
    grain_.bind(first_unit, is_fine);
    int unit = first_unit;
    for (std::size_t surface = 0; surface < pack::surface_count; ++surface) {
        colours_[surface].bind(++unit, is_fine);
        program.set(std::string(pack::surface_names[surface]).c_str(), unit);
    }
}

} // namespace orrery::gl
