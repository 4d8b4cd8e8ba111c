#pragma once

#include "pipeline/assets/sound/fitting.h"
#include "pipeline/bake/facts.h"
#include "pipeline/bake/step.h"

namespace orrery {

// The steps of a bake, with the type of the facts that each gives. One that takes a span keeps it.

/// All that is shown between levels, and the order of play. A `GameFacts`.
Step game_step(Target target);

struct LevelOptions {
    bool is_external_engine = false;
    TexturePlace surfaces{surfaces_pixels, surfaces_clut};
    bool writes_json = false;
};

/// Checks and compiles one level, once for all the targets. The first output is the level. `BakedLevelFacts`.
Step level_step(const std::string& id, const std::string& path, const std::vector<Target>& targets,
                const LevelOptions& options = {});

/// The same facts but for RAM, of a level that is not being baked. It only warns if that cannot be read.
Step level_scan_step(const std::string& id, const std::string& path, const LevelOptions& options);

/// A ground texture for the desktop. On the console, each level has its own four.
Step texture_step(const std::string& id);

/// The files of `sprites/` and the built-in art, as atlas pages. `SpriteListing`.
Step atlas_step(const fs::path& scratch_folder = fs::temp_directory_path());

/// The same problems and facts, with no pages made.
Step atlas_check_step();

/// Pages of its own for a sprite that is rendered. `SpriteListing`.
Step rendered_pages_step(const std::string& id);

Step desktop_sprite_table_step(std::span<const Facts> listings);

/// `ConsoleArt`, for the console.
Step model_step(const std::string& id, const std::string& path, Target target);

/// `ConsoleArt`.
Step console_sprites_step(bool has_builtin_art);
Step console_rendered_step(const std::string& id);

/// A heightmap as a TMD by itself, and the picture of the surfaces that all such share. A list of `ConsoleFile`s.
Step lone_terrain_step(const std::string& id, const std::string& path, const TexturePlace& surfaces);
Step lone_surfaces_step(const TexturePlace& place);

/// Places everything in VRAM, and writes it. It keeps `setup`. `ConsoleLayoutFacts`.
Step console_layout_step(std::span<const Facts> art, const std::vector<LoadGroup>& groups,
                         const ConsoleSetup& setup);

/// The C header and the Net Yaroze's files, of the layout's files and `files`. It keeps all three. The text of a
/// lock that would hold everything where it now is.
Step console_export_step(const Facts& layout, const std::vector<ConsoleFile>& files, const ConsoleSetup& setup);

/// A piece of music, for the desktop.
Step track_step(const std::string& id, const std::string& path);

/// The `RatesById` of the sounds that `fit_sounds` in the settings has to lower.
Step sound_fit_step();

/// Warns of each entry of `fit_sounds` that matches no sound.
void check_sound_cuts(const Sources& sources, const Reporter& report);

/// `ConsoleSound`, for the console. A built-in sound has no path.
Step sound_step(const std::string& id, const std::string& path, Target target, const RatesById& fitted = {});

/// The `Budget::User`s of sound RAM.
Step sound_bank_step(std::span<const Facts> sounds);

/// The name of a rendered sprite's files, less the extension.
std::string rendered_stem(const std::string& id);

} // namespace orrery
