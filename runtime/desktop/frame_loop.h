#pragma once

#include "runtime/desktop/screen.h"
#include "runtime/desktop/window.h"

#include <functional>

namespace orrery::desktop {

/// Plays until the player quits. Ticks keep to the clock, whatever the frame rate.
void play_in_window(
    Player& player, Window& window, Screen& screen, const std::function<void()>& on_first_frame = [] {});

/// Runs `ticks` ticks with no input but a replay's, and returns the frame after them. Needs a current context.
gl::Pixels take_screenshot(Player& player, std::uint32_t ticks, Screen& screen);

} // namespace orrery::desktop
