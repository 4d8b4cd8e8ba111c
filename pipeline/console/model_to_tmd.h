#pragma once

#include "formats/media/model.h"
#include "formats/psx/tod.h"
#include "pipeline/assets/model/tmd_textures.h"

#include <glm/glm.hpp>

namespace orrery {

struct TmdSettings {
    std::optional<double> scale; ///< Units a metre. By default the largest that fits an int16.
    bool is_lit = true;          ///< A part that is itself unlit stays so.
    int most_texture_px = 256;
};

struct ConsoleTexture {
    Image image;
    bool is_blended = false; ///< Its alpha says which texels blend.
};

/// The TMD points at its textures as if each lay at 0,0.
struct ConsoleModel {
    psx::Tmd tmd;
    std::vector<ConsoleTexture> textures;
    TextureBindings bindings;
    double units_per_metre = 1;
    std::vector<psx::Tod> clips; ///< One for each of the model's.
};

/// Keeps the model's origin. The TMD has an object for each node, or more if its 16-bit indices need that.
/// Triangles with two corners that round to one point are left out.
std::optional<ConsoleModel> model_to_tmd(const Model& model, const TmdSettings& settings, const Reporter& report);

} // namespace orrery
