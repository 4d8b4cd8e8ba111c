#pragma once

#include "formats/baked/loaded_pack.h"
#include "runtime/shell/shell.h"
#include "runtime/sim/level_view.h"

/// Plays what a harness has read, with whole files for the parts that it has not.
namespace orrery::fuzz {

struct Stage {
    pack::LoadedLevel orbit;
    pack::LoadedLevel surface;
    pack::Loaded<pack::GameView> game;
    pack::LoadedSprites sprites;
};

const Stage& stage();

/// Runs a tick for each input, and then draws. An odd seed draws as the console does.
void play_level(const pack::LevelView& level, const pack::SpriteTable& sprites, const pack::StartConditions& start,
                std::span<const pack::Input> inputs);

/// Presses buttons that `setup.seed` picks, and draws each screen that they lead to.
void walk_screens(const pack::GameView& game, const pack::SpriteTable& sprites, const pack::LevelView& level,
                  const shell::Setup& setup);

} // namespace orrery::fuzz
