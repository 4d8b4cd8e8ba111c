#pragma once

#include "editor/document/workspace.h"

#include <QIcon>

namespace orrery::editor {

/// An asset's picture, which is only loaded once it is shown. What has no picture gets the icon of its kind.
QIcon thumbnail_icon(Workspace& workspace, Referent referent, const std::string& id);

/// The icon for a type of object, as it looks by default.
QIcon type_icon(Workspace& workspace, LevelKind kind, const Table& type);

} // namespace orrery::editor
