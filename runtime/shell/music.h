#pragma once

#include "runtime/shell/context.h"

/// Keeps the jukebox, the saved options and what the host plays in step.
namespace orrery::shell {

/// Starts the jukebox's present track from its beginning, or silence if it has none.
void sound_chosen_track(Context& context);
/// Moves a track both in the jukebox and in the saved order.
void move_track(Context& context, std::size_t from_slot, std::size_t to_slot);

/// Puts the jukebox in the saved order, with the saved options.
void restore_music(Context& context);
/// Has the host play what the jukebox has chosen, on every screen.
void tick_music(Context& context);

} // namespace orrery::shell
