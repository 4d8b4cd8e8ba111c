#pragma once

#include "pipeline/art/canvas.h"

namespace orrery::art {

/// White capitals, in the grid that runtime/game/builtin_sprites.h describes.
Image draw_font();

/// Writes ASCII in that font, with capitals `height_px` high.
void draw_label(Image& image, std::string_view text, glm::vec2 top_left_px, float height_px, Colour colour);

float label_width_px(std::string_view text, float height_px);

} // namespace orrery::art
