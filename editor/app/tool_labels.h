#pragma once

#include <QToolBar>

namespace orrery::editor {

class ToolBox;

/// Labels the buttons of `bar` while there is room, and shows only their icons when the bar's last buttons would be
/// pushed out.
void label_tools_if_they_fit(QToolBar& bar, const ToolBox& tools);

} // namespace orrery::editor
