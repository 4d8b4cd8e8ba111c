#pragma once

#include <QAction>
#include <QMenuBar>

#include <optional>

namespace orrery::editor {

/// A menu entry. The action's object name is its key in the user's settings.
struct Command {
    QAction* action = nullptr;
    QString title; ///< Such as "View: Zoom In".
};

std::vector<Command> commands_in(const QMenuBar& menus);

/// Gives each command the keys that the user chose for it, and names them in its tool tip.
void apply_saved_shortcuts(const QMenuBar& menus);

/// Empty `keys` restore the default. Another command with those keys loses them, and its title is returned.
QString save_shortcut(const QMenuBar& menus, QAction& action, const std::optional<QKeySequence>& keys);

} // namespace orrery::editor
