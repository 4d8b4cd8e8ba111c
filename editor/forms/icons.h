#pragma once

#include <QIcon>

namespace orrery::editor {

/// An icon from `icons/`, drawn anew at each size in the theme's text colour.
QIcon named_icon(const QString& name);

} // namespace orrery::editor
