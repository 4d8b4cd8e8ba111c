#pragma once

#include "formats/io/files.h"

#include <QWidget>

namespace orrery::editor {

bool is_console_file(const fs::path& path);

/// A window that shows a TIM with its palettes, or a TMD that can be turned, with the TIMs beside it as its
/// textures. It deletes itself when it is closed. Null if the file cannot be read.
QWidget* open_console_file(const fs::path& path, QWidget* parent, Diagnostics& problems);

} // namespace orrery::editor
