#pragma once

#include "runtime/player/events.h"

#include <SDL.h>

#include <optional>

namespace orrery::sdl {

/// Nothing for an event that the player has no use for.
std::optional<player::Event> translate(const SDL_Event& event);

} // namespace orrery::sdl
