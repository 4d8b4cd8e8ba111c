#pragma once

#include "editor/app/project_view.h"

#include <QMenuBar>

namespace orrery::editor {

/// The menus that the window has with no project.
struct WindowMenus {
    QMenuBar& bar;
    QMenu& file;
    QAction* end_of_file = nullptr; ///< A project's File entries go before this action.
    QMenu& window;                  ///< A project's menus go before this menu.
};

/// Adds the menus and the tool bars for an open project. `view` owns them.
void add_project_menus(ProjectView& view, const WindowMenus& menus);

} // namespace orrery::editor
