#pragma once

#include "editor/document/workspace.h"

namespace orrery::editor {

/// A place in the order of play.
struct CampaignPlace {
    std::optional<std::size_t> galaxy; ///< Nothing for the levels that are in no galaxy.
    std::string before;                ///< A level's id, or empty for the end.
};

/// The galaxy that a project gets when its levels are first given an order.
Record first_galaxy(const std::vector<std::string>& level_ids);

/// Moves a level in the order of play, as one step of the project's history. A project with no campaign gets one.
bool move_in_campaign(Workspace& workspace, const std::string& id, const CampaignPlace& place,
                      Diagnostics& problems);

} // namespace orrery::editor
