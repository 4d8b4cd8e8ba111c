#pragma once

#include "formats/elevation/heightmap.h"
#include "pipeline/project/project.h"

namespace orrery {

inline Record blank_asset_rule() {
    return Record(*project_table().field(key::assets).table);
}

/// `asset` is its folder and its id, such as `sprites/ship`.
bool pattern_matches(const std::string& pattern, const std::string& asset);
bool rule_matches(const Record& rule, const std::string& asset);

/// The project's `assets` rules that match an asset, merged into one. `folder` and `id` are the asset's.
Record asset_rule_for(std::string_view folder, std::string_view id, const Record& settings);

/// Every asset that a rule can match, as its folder and its id.
std::vector<std::string> assets_under_rules(const Project& project);

/// Warns of each rule that matches no asset.
void check_asset_rules(const Project& project, const Reporter& report);

HeightmapSettings heightmap_settings_of(const Record& rule);

} // namespace orrery
