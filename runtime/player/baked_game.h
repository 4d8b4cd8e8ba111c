#pragma once

#include "formats/baked/loaded_pack.h"
#include "formats/baked/roster.h"
#include "formats/pack/saved_game.h"
#include "runtime/gl/renderer.h"
#include "runtime/sim/level_view.h"

#include <map>

namespace orrery::player {

struct BakedLevel {
    std::string id;
    pack::LoadedLevel data;
    gl::GroundPictures ground;
    pack::Roster roster; ///< Only for a level that may be edited during a run.
    std::uint32_t simulation_hash = data->simulation_hash();
};

using SharedLevel = std::shared_ptr<const BakedLevel>;

/// The `desktop` folder of a bake. Copies share what has been loaded.
class BakedGame {
public:
    /// Takes the bake's folder, or the `desktop` folder in it.
    static std::optional<BakedGame> open(const fs::path& folder, Diagnostics& problems);

    const fs::path& folder() const { return folder_; }
    const pack::GameView& data() const { return **data_; }
    const pack::SpriteTable& sprites() const { return **sprites_; }

    /// The ids of the levels that this bake holds.
    const std::map<pack::LevelKey, std::string>& levels() const { return levels_; }
    /// Reads the name from the level's file. A level that cannot be read goes by its id.
    std::string level_name(const std::string& id) const;

    /// Pages are read as they are needed, so `problems` outlives the result.
    gl::SpriteSheets sprite_sheets(Diagnostics& problems) const;

    /// Null if the level cannot be loaded.
    SharedLevel load_level(const std::string& id, Diagnostics& problems) const;

    /// Adds the textures and the models that a level names. Any that `earlier` has are shared, and not read again.
    bool load_looks(BakedLevel& level, const BakedLevel* earlier, Diagnostics& problems) const;

private:
    fs::path folder_;
    std::shared_ptr<const pack::Loaded<pack::GameView>> data_;
    std::shared_ptr<const pack::LoadedSprites> sprites_;
    std::map<pack::LevelKey, std::string> levels_;
};

} // namespace orrery::player
