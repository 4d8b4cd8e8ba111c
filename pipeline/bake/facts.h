#pragma once

#include "pipeline/bake/sprite_listing.h"
#include "pipeline/bake/step.h"
#include "pipeline/console/budget.h"
#include "pipeline/console/exports.h"
#include "pipeline/console/level_costs.h"
#include "pipeline/console/lock.h"
#include "pipeline/console/vram_map.h"
#include "pipeline/level/appearance.h"

namespace orrery {

struct LevelFacts {
    std::string id;
    bool is_for_desktop = false;
    bool is_for_console = false;
    AssetUses uses;
    std::set<std::string> leads_to; ///< The levels that a landing leads into.
};

/// The letters that a text is the first of its file to have, sorted.
struct LetterUse {
    std::string path;
    int line = 0;
    int column = 0;
    std::vector<std::uint32_t> letters;
};

struct GameFacts {
    std::vector<LevelFacts> screens; ///< The screens that have pictures. Each id starts with a dot.
    std::size_t bytes = 0;
    bool is_reworded = false;
    std::vector<LetterUse> letters; ///< Of the translations.
};

struct BakedLevelFacts {
    LevelFacts level;
    LevelCosts costs;               ///< Leaves out shared assets.
    std::vector<ConsoleFile> files; ///< Only for an external engine.
    std::set<std::string> heightmaps;
    std::vector<LetterUse> letters;
};

/// What the console holds at once: a level, a screen or one of the project's groups.
struct LoadGroup {
    std::string id;
    AssetUses uses;
    std::set<std::string> files; ///< The paths of its files other than sprites and models.
};

/// All that the user has said of the console's layout.
struct ConsoleSetup {
    ConsoleSettings settings;
    Lock lock;
    std::string fingerprint; ///< Changes with the settings or the lock.
};

/// A TIM that is not yet placed.
struct ConsolePicture {
    ListedFrame listed; ///< A model's texture has only a name.
    std::string owner;  ///< The asset that it is part of, such as "the sprite ship".
    std::string path;
    std::string palette; ///< Pictures with the same palette name share a CLUT.
    int blend_mode = 0;
    Json::binary_t tim; ///< Empty for a letter, which lies in the font's sheet before it.
};

/// The console's form of some sprites, or of one model.
struct ConsoleArt {
    std::vector<ConsolePicture> pictures;
    std::vector<ListedAnimation> animations;
    std::string model;
    Json::binary_t tmd; ///< The TMD's textures are `pictures`.
    double units_per_metre = 0;
};

struct ConsoleSound {
    std::string id;
    Json::binary_t vag;
    double snr_db = 0;
};

/// What the shared assets take of the console while one level is loaded.
struct ConsoleLoad {
    std::vector<Budget::User> vram;
    LevelCosts costs;
    bool is_crowded = false;
    std::vector<std::string> files; ///< The paths of the loaded files.
};

/// The large members are nested `Facts`, since parsing them one at a time takes far less memory.
struct ConsoleLayoutFacts {
    std::map<std::string, Facts> loads; ///< A `ConsoleLoad` by group.
    std::size_t listed_files = 0;       ///< In all the loads together.
    Facts map;                          ///< A `VramMap`.
    std::vector<Facts> files;           ///< A `ConsoleFile` for each TIM and model.
    std::vector<Animation> animations;  ///< Each step names a TIM's path.
};

namespace psx {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(VramRect, x, y, width, height)
}
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(VramArea, name, rect)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(VramPiece, pictures, bits_per_pixel, rect, is_pinned, loads)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(VramMap, areas, pieces, loads, is_shared)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TmdPlacing, units_per_metre, origin_x_m, origin_y_m, heading_deg)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ConsoleFile, path, bytes, frame, blend_mode, placing)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(AssetUses, sprites, models)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Budget::User, name, amount, remedy)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(LevelCosts, ram, packets, frame, frame_limit_cycles)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(LevelFacts, id, is_for_desktop, is_for_console, uses, leads_to)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(LetterUse, path, line, column, letters)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(GameFacts, screens, bytes, is_reworded, letters)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(BakedLevelFacts, level, costs, files, heightmaps, letters)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(LoadGroup, id, uses, files)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ConsolePicture, listed, owner, path, palette, blend_mode, tim)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ConsoleArt, pictures, animations, model, tmd, units_per_metre)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ConsoleSound, id, vag, snr_db)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ConsoleLoad, vram, costs, is_crowded, files)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ConsoleLayoutFacts, loads, listed_files, map, files, animations)

} // namespace orrery
