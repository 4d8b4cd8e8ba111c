#pragma once

#include "formats/media/model.h"
#include "pipeline/assets/art/globe.h"

namespace orrery::art {

/// Draws the model lit and anti-aliased, with its front (+z) up. The longest side fills the picture.
Image draw_model_from_above(const Model& model, int side_px);

/// Draws the frames of one turn about y, scaled so that the model never leaves the picture.
std::vector<Image> spin_model(const Model& model, const SpinView& view);

/// A rotation about y, clockwise as seen from above.
glm::mat3 turn_about_up(float degrees);

} // namespace orrery::art
