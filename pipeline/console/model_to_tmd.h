#pragma once

#include "formats/media/model.h"
#include "formats/psx/tmd.h"
#include "formats/psx/vram.h"

#include <glm/glm.hpp>

namespace orrery {

struct TmdSettings {
    std::optional<double> scale; ///< Units a metre. By default the largest that fits an int16.
    bool is_lit = true;          ///< A part that is itself unlit stays so.
    int most_texture_px = 256;
};

/// Until `place_textures`, a textured primitive's `tsb` is its texture's index, and its UVs are texels of that.
struct ConsoleModel {
    psx::Tmd tmd;
    std::vector<Image> textures;
    double units_per_metre = 1;
};

/// Keeps the model's origin. The TMD has one object unless it needs more for its 16-bit indices. Triangles with two
/// corners that round to one point are left out.
std::optional<ConsoleModel> model_to_tmd(const Model& model, const TmdSettings& settings, const Reporter& report);

/// Rewrites UV, TSB and CBA, once. There is an address for each texture.
void place_textures(psx::Tmd& tmd, std::span<const psx::TextureAddress> addresses);

} // namespace orrery
