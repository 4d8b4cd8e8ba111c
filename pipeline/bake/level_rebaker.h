#pragma once

#include "formats/baked/roster.h"
#include "formats/media/image.h"
#include "pipeline/level/appearance.h"
#include "pipeline/project/sources.h"

namespace orrery {

/// A level as the desktop's bake gives it, with what a running game needs to take it in.
struct RebakedLevel {
    Bytes pack;
    pack::Roster roster;
    AssetUses uses;
    std::vector<Image> paints;                        ///< One for each terrain. Empty if that is not painted.
    std::vector<std::shared_ptr<const Image>> photos; ///< The same, or null. Bakes share those that stay.
};

/// Bakes one level again and again while it is edited, and keeps whatever an edit has not touched. One thread at a
/// time may use it.
class LevelRebaker {
public:
    LevelRebaker();
    ~LevelRebaker();

    /// `level` is as its file has it, with its prefabs not yet expanded. Gives nothing if it has errors.
    std::optional<RebakedLevel> bake(const Sources& sources, const std::string& id, Level level,
                                     Diagnostics& problems);

private:
    struct Kept;
    std::unique_ptr<Kept> kept_;
};

} // namespace orrery
