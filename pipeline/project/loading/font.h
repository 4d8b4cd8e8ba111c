#pragma once

#include "pipeline/assets/art/font.h"
#include "pipeline/project/sources.h"

namespace orrery {

/// The text by which a font's width is judged. Its mean advance is held to `widest_mean_advance` lines.
inline constexpr std::u32string_view font_width_sample = U"THE QUICK BROWN FOX JUMPS OVER THE LAZY DOG";
inline constexpr double widest_mean_advance = 0.52;

/// Draws a font with lines about `line_px` high, or reports why it cannot.
using FontDrawer = std::function<std::optional<art::FontPictures>(int line_px)>;

/// The project's font, or the built-in one. What it draws is trimmed, and has digits of one width, a space, a box
/// and every accent.
std::optional<FontDrawer> load_font(StepInputs& inputs, Diagnostics& problems);

/// The letters of the font's `letters`. Line breaks in the list are ignored.
std::u32string letters_listed(std::string_view text);

/// A TTF or OTF, with the Latin letters and two lots of others. It warns if it lacks one that is `listed`.
FontDrawer outline_font(const Bytes& file, const std::u32string& listed, const std::u32string& translated,
                        const Reporter& report);

/// A grid of `letters`. `settings` is the project's `font`.
std::optional<FontDrawer> bitmap_font(Image picture, std::u32string letters, const Record& settings,
                                      const Reporter& report);

/// Cuts off the transparent border.
void trim_glyph(art::GlyphPicture& glyph);

/// Makes what the font lacks from what it has. `listed` are the letters of the project's `font`.
void complete_font(art::FontPictures& font, std::u32string_view listed = {});

} // namespace orrery
