#pragma once

#include "formats/psx/tim.h"
#include "pipeline/assets/palette/image_to_tim.h"
#include "pipeline/console/model_to_tmd.h"

#include <glm/vec2.hpp>

namespace orrery {

struct TextureSettings {
    std::optional<int> bits_per_pixel; ///< 4, 8 or 16. By default the least that loses no colour, if that fits.
    Dither dither = Dither::None;
    std::optional<glm::ivec2> pixels_at; ///< The first texture's place. The others follow it.
    std::optional<glm::ivec2> clut_at;
};

/// A TMD and the TIMs that it points at.
struct PlacedModel {
    psx::Tmd tmd;
    std::vector<psx::Tim> tims;
    double units_per_metre = 1;
    std::vector<psx::Tod> clips;
};

/// Converts a model that has VRAM to itself. The textures are shrunk until they all fit.
std::optional<PlacedModel> model_with_tims(const Model& model, TmdSettings settings,
                                           const TextureSettings& textures, const Reporter& report);

} // namespace orrery
