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
    std::set<std::string> named_files; ///< For an external engine, the paths of the sounds that it names.
};

/// What the console holds at once: a level, a screen or one of the project's groups.
struct LoadGroup {
    std::string id;
    AssetUses uses;
    std::set<std::string> files;  ///< The paths of its files other than sprites and models.
    std::set<std::string> beside; ///< The other groups that are in memory while it is.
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
    Json::binary_t tim;       ///< Empty for a letter, which lies in the font's sheet before it.
    bool keeps_place = false; ///< The TIM is a source, and says where it lies.
};

struct ConsoleClip {
    std::string name;
    Json::binary_t tod;
};

/// A TMD that points at its textures where their TIMs lie before they are placed.
struct ConsoleModelArt {
    std::string id;
    std::string source;
    Json::binary_t tmd;
    std::vector<std::string> textures; ///< The paths of pictures.
    std::vector<int> bindings;         ///< As `TextureBindings`.
    double units_per_metre = 0;        ///< 0 for a TMD that is a source, and is never scaled.
    std::vector<ConsoleClip> clips;
};

using TileSets = std::map<std::string, std::vector<std::string>>; ///< The paths of each set's TIMs, in order.

/// The console's form of some sprites and models.
struct ConsoleArt {
    std::vector<ConsolePicture> pictures;
    std::vector<ListedAnimation> animations;
    std::vector<ConsoleModelArt> models;
    TileSets tile_sets;
};

struct ConsoleTrack {
    std::string id;
    std::size_t sectors = 0;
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
    std::set<std::string> beside;   ///< As in `LoadGroup`.
};

/// The large members are nested `Facts`, since parsing them one at a time takes far less memory.
struct ConsoleLayoutFacts {
    std::map<std::string, Facts> loads; ///< A `ConsoleLoad` by group.
    std::size_t listed_files = 0;       ///< In all the loads together.
    Facts map;                          ///< A `VramMap`.
    std::vector<Facts> files;           ///< A `ConsoleFile` for each TIM and model.
    std::vector<Animation> animations;  ///< Each step names a TIM's path.
    std::vector<ListedFrame> letters;   ///< Each one's `source` is the path of its TIM.
    TileSets tile_sets;
    double model_units_per_metre = 0;
};

/// What the console's header describes, beside the layout.
struct ExportSources {
    std::vector<ConsoleFile> files;
    std::vector<ConsoleTrack> tracks;
};

struct ExportFacts {
    std::string lock; ///< The text of a lock that holds everything where it now is.
    std::string stamp;
    std::map<std::string, LevelBudgets> budgets;         ///< By group, for an external engine.
    std::vector<std::vector<std::string>> music_streams; ///< The tracks of each interleaved file.
};

/// The paths of the desktop's files, by id.
struct DesktopAssets {
    PathsById models;
    PathsById sounds;
    PathsById tracks;
    PathsById levels;
};

namespace psx {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(VramRect, x, y, width, height)
}
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(VramArea, name, rect)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(VramPiece, pictures, bits_per_pixel, rect, is_pinned, loads)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(VramMap, areas, pieces, loads, is_shared)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TmdPlacing, units_per_metre, origin_x_m, origin_y_m, heading_deg)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ConsoleFile, path, bytes, frame, blend_mode, placing, name, same_as)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(AssetUses, sprites, models)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Budget::User, name, amount, remedy)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Budget, name, limit, kind, users, is_crowded)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(LevelBudgets, vram, ram, sound_ram, is_for_external_engine)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(LevelCosts, ram, packets, frame, frame_limit_cycles)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(LevelFacts, id, is_for_desktop, is_for_console, uses, leads_to)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(LetterUse, path, line, column, letters)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(GameFacts, screens, bytes, is_reworded, letters)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(BakedLevelFacts, level, costs, files, heightmaps, letters, named_files)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(LoadGroup, id, uses, files, beside)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ConsolePicture, listed, owner, path, palette, blend_mode, tim, keeps_place)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ConsoleClip, name, tod)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ConsoleModelArt, id, source, tmd, textures, bindings, units_per_metre, clips)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ConsoleArt, pictures, animations, models, tile_sets)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ConsoleTrack, id, sectors)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ConsoleSound, id, vag, snr_db)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ConsoleLoad, vram, costs, is_crowded, files, beside)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ConsoleLayoutFacts, loads, listed_files, map, files, animations, letters,
                                   tile_sets, model_units_per_metre)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ExportSources, files, tracks)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ExportFacts, lock, stamp, budgets, music_streams)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(DesktopAssets, models, sounds, tracks, levels)

} // namespace orrery
