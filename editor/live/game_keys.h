#pragma once

#include <QKeyEvent>

#include <optional>

namespace orrery::editor {

/// The game's code for a key. Nothing for one that stays the editor's during a game, as Delete and Ctrl+Z do.
std::optional<std::uint16_t> game_key_for(const QKeyEvent& event);

} // namespace orrery::editor
