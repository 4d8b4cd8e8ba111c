#pragma once

#include <QMenuBar>

namespace orrery::editor {

/// Lets the user change the keys of every command in the menus. Each change is kept at once.
void edit_shortcuts(const QMenuBar& menus, QWidget* parent);

} // namespace orrery::editor
