#pragma once

#include "pipeline/assets/atlas/sprite_files.h"
#include "pipeline/project/sources.h"

namespace orrery {

/// A sprite that the bake renders: a spin, a built-in planet or animation, a model from above, or a wall's texture.
struct RenderedSprite {
    SpriteSet set;
    double overhang = 1; ///< The drawn size over the object's size.
    bool fades = false;  ///< Whether each frame may be faded into the next.
};

struct RenderLimits {
    int side_px = 512;
    int frames = 128;
    int tile_px = 512; ///< For a wall's texture.
};

/// A file in `sprites/` takes the place of a spin or a built-in sprite with the same id.
bool is_rendered_sprite(const std::string& id, StepInputs& inputs);

std::optional<RenderedSprite> render_sprite(const std::string& id, RenderLimits limits, StepInputs& inputs,
                                            Diagnostics& problems);

/// A built-in planet's id without its seed. Any other id is given back.
std::string without_seed(const std::string& id);

} // namespace orrery
