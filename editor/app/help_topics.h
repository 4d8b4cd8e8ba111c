#pragma once

#include "editor/app/project_view.h"

namespace orrery::editor {

/// What the user is working on, as the manual's index names it. The most exact name comes first.
QStringList help_topics(const ProjectView& project);

} // namespace orrery::editor
