#pragma once

#include "pipeline/bake/bake.h"

namespace orrery::cli {

/// Make and Ninja compare names as they are spelled, so each path here is as the user gave it.
struct BuildRule {
    fs::path project;
    std::vector<fs::path> outputs; ///< Each target's folder.
    fs::path stamp;                ///< Empty if the manifests are the rule's targets.
    fs::path depfile;              ///< Empty for none.
};

/// After a bake that succeeded, writes the depfile and sets the targets' times, even if no byte has changed. They
/// are then up to date, unless one of `inputs` has changed since the bake read it.
void tell_build_system(const BuildRule& rule, const FileVersions& inputs, Diagnostics& problems);

} // namespace orrery::cli
