#pragma once

#include "formats/io/files.h"

#include <QWidget>

namespace orrery::editor {

bool is_console_file(const fs::path& path);

/// Opens a window that shows a TIM with its palettes, or a TMD that can be turned, textured by the TIMs beside it.
/// The window deletes itself when closed. Null if the file cannot be read.
QWidget* open_console_file(const fs::path& path, QWidget* parent, Diagnostics& problems);

} // namespace orrery::editor
