#pragma once

#include "formats/media/model.h"
#include "pipeline/assets/art/globe.h"

namespace orrery::art {

/// Lit and anti-aliased, with its front (+z) up the picture and its longest side across the whole of it.
Image draw_model_from_above(const Model& model, int side_px);

/// One turn about y, at a size at which it never leaves the picture.
std::vector<Image> spin_model(const Model& model, const SpinView& view);

/// About y, clockwise as seen from above.
glm::mat3 turn_about_up(float degrees);

} // namespace orrery::art
