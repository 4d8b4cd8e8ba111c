#pragma once

#include "pipeline/assets/sound/fitting.h"
#include "pipeline/bake/facts.h"
#include "pipeline/bake/step.h"

namespace orrery {

// The steps of a bake. "Facts:" names the type of the facts that a step gives. A step keeps a reference to any span
// that it is given.

/// Packs the screens between levels, and the order of play. Facts: `GameFacts`.
Step game_step(Target target);

struct LevelOptions {
    bool is_external_engine = false;
    TexturePlace surfaces{surfaces_pixels, surfaces_clut};
    bool writes_json = false;
};

/// Checks and compiles one level, once for all targets. The first output is the level. Facts: `BakedLevelFacts`.
Step level_step(const std::string& id, const std::string& path, const std::vector<Target>& targets,
                const LevelOptions& options = {});

/// The facts of `level_step`, less RAM, for a level that is not being baked. An unreadable level is a warning.
Step level_scan_step(const std::string& id, const std::string& path, const LevelOptions& options);

/// A ground texture for the desktop. On the console, each level has its own four.
Step texture_step(const std::string& id);

/// The files of `sprites/` and the built-in art, as atlas pages. Facts: `SpriteListing`.
Step atlas_step(const fs::path& scratch_folder = fs::temp_directory_path());

/// Gives the problems and facts of `atlas_step`, and makes no pages.
Step atlas_check_step();

/// Makes separate pages for a rendered sprite. Facts: `SpriteListing`.
Step rendered_pages_step(const std::string& id);

/// All the pages of some `SpriteListing`s, one after another.
SpriteListing joined_listing(std::span<const Facts> listings);

Step desktop_sprite_table_step(std::span<const Facts> listings);
Step desktop_header_step(std::span<const Facts> listings, const DesktopAssets& assets);

/// The C structs of the objects in an external engine's levels.
Step objects_header_step(Target target);

/// Facts, for the console: `ConsoleArt`.
Step model_step(const std::string& id, const std::string& path, Target target);

/// `palette_models` are the ids of the models whose rules name a palette, which sprites may share. Facts:
/// `ConsoleArt`.
Step console_sprites_step(bool has_builtin_art, const std::vector<std::string>& palette_models = {});
Step console_rendered_step(const std::string& id);

/// A heightmap as a TMD by itself, and the surfaces' picture that such TMDs share. Facts: a list of `ConsoleFile`.
Step lone_terrain_step(const std::string& id, const std::string& path, const TexturePlace& surfaces);
Step lone_surfaces_step(const TexturePlace& place);

/// Places everything in VRAM, and writes it. Keeps a reference to `setup`. Facts: `ConsoleLayoutFacts`.
Step console_layout_step(std::span<const Facts> art, const std::vector<LoadGroup>& groups,
                         const ConsoleSetup& setup);

/// Writes the C header, and an external engine's banks, groups and Net Yaroze files. Keeps references to the first
/// three arguments. Facts: `ExportFacts`.
Step console_export_step(const Facts& layout, const ExportSources& sources, const ConsoleSetup& setup,
                         const fs::path& scratch_folder);

/// A piece of music, for the desktop.
Step track_step(const std::string& id, const std::string& path);

/// A piece of music as XA, for an external engine. A check need not encode it. Facts: `ConsoleTrack`.
Step xa_track_step(const std::string& id, const std::string& path, bool encodes);

/// Finds the sounds that the setting `fit_sounds` has to lower. Facts: `RatesById`.
Step sound_fit_step();

/// Warns of each entry of `fit_sounds` that matches no sound.
void check_sound_cuts(const Sources& sources, const Reporter& report);

/// A built-in sound has no path. Facts, for the console: `ConsoleSound`.
Step sound_step(const std::string& id, const std::string& path, Target target, const RatesById& fitted = {});

/// An external engine has a bank for each group, so it needs none of all the sounds. Facts: the `Budget::User`s of
/// sound RAM.
Step sound_bank_step(std::span<const Facts> sounds, bool is_external_engine);

/// The name of a rendered sprite's files, less the extension.
std::string rendered_stem(const std::string& id);

} // namespace orrery
