#pragma once

#include "formats/baked/loaded_pack.h"
#include "runtime/gl/renderer.h"

namespace orrery::desktop {

struct BakedLevel {
    std::string id;
    pack::LoadedLevel data;
    gl::GroundPictures ground;
};

/// The `desktop` folder of a bake.
class BakedGame {
public:
    /// Takes the bake's folder, or the `desktop` folder in it.
    static std::optional<BakedGame> open(const fs::path& folder, Diagnostics& problems);

    const std::string& title() const { return title_; }

    /// The levels of the campaign that this bake holds, in order.
    const std::vector<std::string>& campaign() const { return campaign_; }

    /// Pages are read as they are needed, so `problems` outlives the result.
    std::optional<gl::SpriteSheets> load_sprites(Diagnostics& problems) const;
    std::optional<BakedLevel> load_level(const std::string& id, Diagnostics& problems) const;

private:
    fs::path folder_;
    std::string title_;
    std::vector<std::string> campaign_;
};

} // namespace orrery::desktop
