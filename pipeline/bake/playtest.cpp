#include "pipeline/bake/playtest.h"

#include "formats/source/level.h"
#include "formats/source/types/planet.h"
#include "pipeline/project/level_file.h"

#include <set>

namespace orrery {
namespace {

/// Problems are ignored here, since the bake reports them.
std::vector<std::string> level_and_its_links(const ProjectFiles& files, const std::string& level_id) {
    Diagnostics ignored;
    const Project project = load_project(files, ignored).value_or(Project{});
    const Sources sources(files, project);
    StepInputs inputs(sources);
    const PathsById& paths = project.catalogue.levels;
    std::set<std::string> ids{level_id};
    if (const std::optional<Level> level =
            paths.contains(level_id) ? LevelReader(inputs, ignored).read_whole(paths.at(level_id)) : std::nullopt) {
        for (const Record* planet : level->all(Trait::Gravity)) {
            if (paths.contains(planet->text(key::surface))) {
                ids.insert(planet->text(key::surface));
            }
        }
    }
    return {ids.begin(), ids.end()};
}

} // namespace

Playtest plan_playtest(const ProjectFiles& files, const std::string& level_id) {
    const fs::path folder = files.root() / private_folder;
    Playtest playtest{.request = {.output = folder / "play", .cache = default_cache_folder(files)},
                      .player_arguments = {to_text(folder / "play"), "--record=" + to_text(folder / "playtests")}};
    if (level_id.empty()) {
        playtest.player_arguments.push_back("--save=" + to_text(folder / "game.sav"));
    } else {
        playtest.request.levels = level_and_its_links(files, level_id);
        playtest.player_arguments.push_back("--level=" + level_id);
    }
    return playtest;
}

} // namespace orrery
