#pragma once

#include "formats/source/field.h"
#include "pipeline/project/project_files.h"

namespace orrery::editor {

/// Follows a renamed level or asset in the names that the console's bake makes of its id.
struct ConsoleNames {
    Referent referent = Referent::Sprite;
    std::string from;
    std::string to;

    std::string follow(const std::string& name) const;

    /// Renames the asset in the groups and the pins that give its exact name.
    void follow_in(Record& project) const;

    /// The renamed lock file, which keeps VRAM places and header numbers stable. Nothing if it needs no change.
    std::optional<Output> follow_in_lock(const ProjectFiles& files) const;
};

} // namespace orrery::editor
