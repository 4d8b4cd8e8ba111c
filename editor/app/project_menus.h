#pragma once

#include "editor/app/project_view.h"

#include <QMenuBar>

namespace orrery::editor {

/// Adds the menus and the tool bar for an open project. They belong to `view`, and go when it does.
/// `file_menu` gains its entries before `file_position`.
void add_project_menus(ProjectView& view, QMenuBar& menu_bar, QMenu& file_menu, QAction* file_position);

} // namespace orrery::editor
