#pragma once

#include "formats/psx/tim.h"
#include "formats/source/record.h"
#include "pipeline/atlas/atlas.h"

namespace orrery {

struct ConsoleSprite {
    Sprite sprite; ///< At most 256 px a side.
    std::optional<int> bits_per_pixel;
};

/// Trims a picture, and scales what is left down if its asset rule or a texture page asks for that.
ConsoleSprite fit_for_console(std::string name, std::string source, const Image& whole, const Record& rule,
                              Diagnostics& problems);

/// A placed TIM for each sprite. If VRAM is short, the sprites that would gain most drop to 4 bits a pixel, but for
/// those whose depth is set. Problems with the whole go to `report`.
std::optional<std::vector<psx::Tim>> make_placed_tims(std::span<const ConsoleSprite> sprites,
                                                      const Reporter& report);

} // namespace orrery
