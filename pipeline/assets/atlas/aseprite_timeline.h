#pragma once

#include "pipeline/assets/atlas/aseprite.h"
#include "pipeline/assets/atlas/aseprite_names.h"

namespace orrery {

struct SheetLayer {
    std::string name;
    BlendMode mode = BlendMode::Normal;
};

/// Adds animations, and the stacks that they need, to a sheet whose frames have been read. `origins` has an entry
/// for each frame, and `layers` goes from the bottom up. Throws `SheetFault`.
void add_sheet_animations(AsepriteSheet& sheet, std::span<const FrameOrigin> origins,
                          std::span<const AsepriteFile::Tag> tags, std::span<const SheetLayer> layers,
                          const Reporter& report);

} // namespace orrery
