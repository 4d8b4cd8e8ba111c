#include "pipeline/bake/playtest.h"
#include "pipeline/cli/command.h"

namespace orrery::cli {
namespace {

struct PlayOptions {
    std::string project;
    std::string level;
};

void run_play(const PlayOptions& options, Outcome& outcome) {
    const ProjectFiles files(options.project);
    const Playtest playtest = plan_playtest(files, options.level);
    outcome.project = options.project;
    outcome.problems = bake(files, playtest.request).problems;
    if (!has_errors(outcome.problems)) {
        print_problems(outcome);
        outcome.problems.clear();
        replace_process("orrery-play", playtest.player_arguments, outcome);
    }
}

} // namespace

Action define_play(CLI::App& app) {
    const auto options = std::make_shared<PlayOptions>();
    add_project_argument(app, options->project);
    app.add_option("--level", options->level, "Play this level, and not the campaign")
        ->type_name("ID")
        ->check(not_empty());
    app.footer("Each run is kept as a replay in PROJECT/.orrery/playtests.");
    return [options](Outcome& outcome) { run_play(*options, outcome); };
}

} // namespace orrery::cli
