#pragma once

#include "formats/media/image.h"
#include "formats/pack/sprite_table.h"
#include "pipeline/project/sources.h"

namespace orrery {

/// The project's font as runtime/game/glyphs.h reads it.
struct FontSheets {
    std::vector<Image> pages;
    std::map<std::string, pack::SpriteFrame> frames; ///< Each with its page, and its place there.
};

std::optional<FontSheets> desktop_font(StepInputs& inputs, Diagnostics& problems);

/// One page, whose pixels are solid or clear, and which takes at most 24 KiB at 4 bits. Another engine cannot put
/// an accent on a letter, so for that each of the font's `letters` is whole.
std::optional<FontSheets> console_font(StepInputs& inputs, bool is_external_engine, Diagnostics& problems);

} // namespace orrery
