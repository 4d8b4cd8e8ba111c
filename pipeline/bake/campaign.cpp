#include "pipeline/bake/campaign.h"

#include "formats/pack/saved_game.h"

namespace orrery {
namespace {

/// With no campaign, every level is a stop.
std::vector<Value> stops_of(const Project& project) {
    std::vector<Value> stops;
    for (const Value& galaxy : project.settings.list(key::campaign)) {
        std::ranges::copy(galaxy.as<Record>().list(key::levels), std::back_inserter(stops));
    }
    if (stops.empty()) {
        for (const auto& [id, path] : project.catalogue.levels) {
            stops.push_back({id, {1, 1}});
        }
    }
    return stops;
}

} // namespace

std::set<std::string> levels_in_game(const Project& project, std::span<const BakedLevelFacts> levels, Target target,
                                     Diagnostics& problems) {
    const bool is_console = target == Target::Psx;
    std::map<std::string, const LevelFacts*> baked;
    for (const BakedLevelFacts& each : levels) {
        if (is_console ? each.level.is_for_console : each.level.is_for_desktop) {
            baked[each.level.id] = &each.level;
        }
    }
    const std::size_t most = is_console ? pack::most_levels_on_console : pack::most_levels_on_desktop;
    std::set<std::string> ids;
    for (const Value& stop : stops_of(project)) {
        const auto level = baked.find(stop.as<std::string>());
        if (level == baked.end()) {
            continue;
        }
        const bool had_room = ids.size() <= most;
        ids.insert(level->first);
        ids.insert(level->second->leads_to.begin(), level->second->leads_to.end());
        if (had_room && ids.size() > most) {
            project_reporter(problems)
                .at(stop.position)
                .error("with '{}', the game is past the limit of {} levels that a save {} has room for; list fewer "
                       "in 'campaign'{}",
                       level->first, most, is_console ? "on a memory card" : "on the desktop",
                       is_console ? ", or give some 'targets: [desktop]'" : "");
        }
    }
    return ids;
}

} // namespace orrery
