#pragma once

#include <QWidget>

namespace orrery::editor {

/// The command line that the user has chosen, for every project. Empty for the default.
std::string chosen_emulator();

void ask_for_emulator(QWidget* parent);

} // namespace orrery::editor
