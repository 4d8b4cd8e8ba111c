#pragma once

#include <QIcon>

namespace orrery::editor {

/// One of the files in `icons/`. It is drawn anew at each size, in the theme's colour for text.
QIcon named_icon(const QString& name);

} // namespace orrery::editor
