#pragma once

#include "runtime/hosts/sdl/window.h"
#include "runtime/player/player.h"

#include <functional>

namespace orrery::sdl {

/// Plays until the player asks to quit or the window is closed.
void play_in_window(player::Player& player, player::FrameRenderer& renderer, Window& window,
                    const std::function<void()>& on_first_frame);

} // namespace orrery::sdl
