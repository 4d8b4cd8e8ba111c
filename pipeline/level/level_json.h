#pragma once

#include "formats/io/json.h"
#include "formats/source/level.h"

namespace orrery {

/// The keys of the level's file, with the defaults filled in and the objects in the order of their ids. A key
/// whose default depends on other things is there only if it is set.
Json level_json(const std::string& id, const Level& level);

} // namespace orrery
