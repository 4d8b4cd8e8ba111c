#pragma once

#include "pipeline/bake/bake.h"

namespace orrery {

/// A bake under `.orrery/` for playing straight away, and the player's arguments for it.
struct Playtest {
    BakeRequest request;
    std::vector<std::string> player_arguments;
};

/// With a level, only that and the levels that it leads into are baked, so errors in others do not stand in the
/// way. With none, the whole campaign is baked.
Playtest plan_playtest(const ProjectFiles& files, const std::string& level_id);

} // namespace orrery
