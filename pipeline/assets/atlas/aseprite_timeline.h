#pragma once

#include "pipeline/assets/atlas/aseprite.h"
#include "pipeline/assets/atlas/aseprite_names.h"

namespace orrery {

struct SheetLayer {
    std::string name;
    BlendMode mode = BlendMode::Normal;
};

/// Gives a sheet that has its frames its animations, and the stacks that those need. `origins` has one for each
/// frame, and `layers` goes from the bottom up. It throws a `SheetFault`.
void add_sheet_animations(AsepriteSheet& sheet, std::span<const FrameOrigin> origins,
                          std::span<const AsepriteFile::Tag> tags, std::span<const SheetLayer> layers,
                          const Reporter& report);

} // namespace orrery
