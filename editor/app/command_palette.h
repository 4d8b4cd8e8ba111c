#pragma once

#include <QIcon>
#include <QWidget>

#include <functional>

namespace orrery::editor {

struct PaletteEntry {
    QString title;
    QString keys;
    QIcon icon;
    std::function<void()> run;
};

/// Lets the user find an entry by typing some of its letters, and runs it.
void run_command_palette(const std::vector<PaletteEntry>& entries, QWidget* parent);

} // namespace orrery::editor
