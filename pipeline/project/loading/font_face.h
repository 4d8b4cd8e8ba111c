#pragma once

#include "formats/io/buffer.h"
#include "pipeline/assets/art/font.h"

#include <set>

namespace orrery {

/// Draws those of the letters that a TTF or OTF has, with lines `line_px` high. They are not hinted, so each
/// machine draws them alike. Nothing if the font is damaged.
std::optional<art::FontPictures> draw_font_face(ByteView file, const std::set<char32_t>& letters, int line_px);

} // namespace orrery
