#pragma once

#include "pipeline/bake/bake.h"

namespace orrery {

/// One page that needs no other file: the problems that a bake or a check found, each level's picture, gravity map
/// and console budgets, and the atlas pages. Uses the request's cache.
std::string html_report(const ProjectFiles& files, const BakeRequest& request, const Diagnostics& problems);

} // namespace orrery
