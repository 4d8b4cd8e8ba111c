#pragma once

#include "runtime/player/baked_game.h"
#include "runtime/player/options.h"

namespace orrery::sdl {

player::HostServices host_services();

/// The game's sprite sheets, with the first page already being decoded on a thread. That page is the atlas, which
/// the first frame needs, so the game starts sooner if this is called before the level loads and the window opens.
gl::SpriteSheets preload_sprite_sheets(const player::BakedGame& game, Diagnostics& problems);

} // namespace orrery::sdl
