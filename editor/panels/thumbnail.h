#pragma once

#include "editor/document/workspace.h"

#include <QIcon>

namespace orrery::editor {

/// An asset's picture, which is only loaded once it is shown. Null for what has no picture.
QIcon thumbnail_icon(Workspace& workspace, Referent referent, const std::string& id);

} // namespace orrery::editor
