#pragma once

#include "pipeline/package/game_package.h"

#include <QWidget>

namespace orrery::editor {

struct PackageChoice {
    Platform platform = Platform::Web;
    fs::path folder;
};

/// Nothing if the user cancels. The dialog opens on the platform that was chosen last.
std::optional<PackageChoice> ask_how_to_package(const ProjectFiles& files, QWidget* parent);

} // namespace orrery::editor
