#pragma once

#include <QAction>
#include <QMenuBar>

#include <optional>

namespace orrery::editor {

/// An entry of the menus. Its action's object name stands for it in the user's settings.
struct Command {
    QAction* action = nullptr;
    QString title; ///< Such as "View: Zoom In".
};

std::vector<Command> commands_in(const QMenuBar& menus);

/// Gives each command the keys that the user chose for it, and names them in its tool tip.
void apply_saved_shortcuts(const QMenuBar& menus);

/// Nothing goes back to its default. Any other command that has those keys loses them. Returns that one's title.
QString save_shortcut(const QMenuBar& menus, QAction& action, const std::optional<QKeySequence>& keys);

} // namespace orrery::editor
