#pragma once

#include "editor/document/workspace.h"

#include <QWidget>

namespace orrery::editor {

/// Imports files and folders, and returns the assets' ids. If the project has other files of the same names, asks
/// whether to replace those or keep both. Tells the user of any file that is refused.
std::vector<std::string> import_asking(QWidget* parent, Workspace& workspace, const QStringList& paths,
                                       Referent referent);

} // namespace orrery::editor
