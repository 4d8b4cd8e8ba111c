#pragma once

#include "formats/psx/tim.h"
#include "pipeline/assets/terrain/terrain_mesh.h"
#include "pipeline/console/mesh_to_tmd.h"
#include "pipeline/console/vram_layout.h"

namespace orrery {

/// The four surfaces at 64 px each, in two rows of an 8-bit picture.
psx::Tim surfaces_tim(const SurfaceImages& images, const TexturePlace& place = {surfaces_pixels, surfaces_clut});

struct TerrainTmdStyle {
    bool is_lit = false; ///< True gives normals for the console to light. False bakes the light in.
    bool is_textured = true;
    glm::mat4 surface_colours = builtin_surface_colours(); ///< The means of the textures.
    TexturePlace place{surfaces_pixels, surfaces_clut};    ///< Where `surfaces_tim` lies.
};

/// Each triangle takes the texture of its main surface from `surfaces_tim`. Unless it is lit, its corners' colours
/// tint that towards the surfaces around them, which hides the borders.
psx::Tmd terrain_tmd(const TerrainMesh& terrain, const TmdFrame& frame, const TerrainTmdStyle& style);

} // namespace orrery
