#pragma once

#include "formats/media/image.h"
#include "formats/source/level.h"
#include "pipeline/project/loading/sprites.h"
#include "runtime/sim/level_view.h"

namespace orrery {

/// The pictures of a project's sprites, each loaded once. Several threads may use it at once.
class StillCache {
public:
    explicit StillCache(const Sources& sources) : sources_(sources) {}

    /// Null if the sprite cannot be loaded.
    const Still* find(const std::string& id);

private:
    const Sources& sources_;
    std::mutex mutex_;
    std::map<std::string, std::optional<Still>> stills_;
};

/// A level from above, with no GPU. `baked` gives the ground.
Image draw_level_picture(const Level& level, const pack::LevelView& baked, const Record& settings,
                         StillCache& stills, int longest_side_px);

} // namespace orrery
