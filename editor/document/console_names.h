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

    /// The groups and the pins that name it outright.
    void follow_in(Record& project) const;

    /// The lock, so that its places in VRAM and its numbers in the header stay. Nothing if that needs no change.
    std::optional<Output> follow_in_lock(const ProjectFiles& files) const;
};

} // namespace orrery::editor
