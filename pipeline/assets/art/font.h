#pragma once

#include "pipeline/assets/art/canvas.h"

#include <map>

namespace orrery::art {

/// The share of a line's height that capitals take, in a font that is not unusually wide.
inline constexpr double capital_share = 0.6;

struct GlyphPicture {
    Image image;         ///< Empty for a space.
    glm::ivec2 corner{}; ///< The image's offset from the pen on the baseline, with y down.
    int advance_px = 0;
};

/// A font at one size.
struct FontPictures {
    int line_px = 0;
    int capital_px = 0;
    std::map<char32_t, GlyphPicture> glyphs;
};

/// The built-in font, in white. Small sizes are fitted to the pixel grid.
FontPictures draw_stroke_font(int line_px);

/// Writes ASCII in the built-in font, with capitals `height_px` high.
void draw_label(Image& image, std::string_view text, glm::vec2 top_left_px, float height_px, Colour colour);

float label_width_px(std::string_view text, float height_px);

} // namespace orrery::art
