#pragma once

#include "formats/psx/tim.h"
#include "formats/source/record.h"
#include "pipeline/atlas/atlas.h"

namespace orrery {

/// What the project's `assets` rules say about one sprite.
struct ConsoleRule {
    std::optional<int> bits_per_pixel;
    std::optional<int> max_size_px;
    bool is_desktop_only = false;
};

/// `asset` is a path in the project, without its extension.
ConsoleRule console_rule_for(const std::string& asset, const Record& project);

/// Warns of each rule that matches none of `assets`.
void check_asset_rules(const std::vector<std::string>& assets, const Record& project, const Reporter& report);

struct ConsoleSprite {
    Sprite sprite; ///< At most 256 px a side.
    std::optional<int> bits_per_pixel;
};

/// Trims a picture, and scales what is left down if the rule or a texture page asks for that.
ConsoleSprite fit_for_console(std::string name, std::string source, const Image& whole, const ConsoleRule& rule,
                              Diagnostics& problems);

/// A placed TIM for each sprite. If VRAM is short, the sprites that would gain most drop to 4 bits a pixel, but for
/// those whose depth is set. Problems with the whole go to `report`.
std::optional<std::vector<psx::Tim>> make_placed_tims(std::span<const ConsoleSprite> sprites,
                                                      const Reporter& report);

} // namespace orrery
