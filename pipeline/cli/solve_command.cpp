#include "formats/io/text.h"
#include "pipeline/cli/command.h"
#include "pipeline/cli/progress.h"
#include "pipeline/cli/run_options.h"
#include "pipeline/playtest/runs/run_files.h"
#include "pipeline/playtest/solve/solve.h"
#include "pipeline/project/source_file.h"

#include <tbb/global_control.h>
#include <tbb/info.h>

namespace orrery::cli {
namespace {

struct SolveOptions {
    std::string project;
    std::string output;
    std::vector<std::string> settings;
    bool keeps = false;
    bool is_direct_only = false;
    int jobs = tbb::info::default_concurrency();
    solve::SolveRequest request;
};

Json route_json(const std::optional<solve::SolvedRoute>& route) {
    if (!route) {
        return {};
    }
    const RunSummary& run = route->summary;
    return {{"replay", to_text(route->replay)},
            {"seconds", run.seconds},
            {"clock_seconds", run.clock_s()},
            {"kept", route->was_kept},
            {"bonuses", bonuses_json(run.bonuses)}};
}

std::string route_text(const std::optional<solve::SolvedRoute>& route) {
    return route ? fmt::format("{:.1f} s{}", route->summary.seconds, route->was_kept ? " (kept)" : "")
                 : "not found";
}

void describe_solutions(std::span<const solve::SolvedLevel> levels, const solve::SolveRequest& request,
                        Outcome& outcome) {
    std::vector<std::vector<std::string>> cells{{"Level", "Direct", request.wants_thorough ? "Thorough" : ""}};
    std::size_t won = 0;
    bool has_replays = false;
    outcome.json["levels"] = Json::array();
    for (const solve::SolvedLevel& level : levels) {
        const std::optional<solve::SolvedRoute>& direct = level.direct;
        won += direct ? 1U : 0U;
        has_replays = has_replays || (direct && !direct->replay.empty());
        cells.push_back({level.id, route_text(direct), request.wants_thorough ? route_text(level.thorough) : ""});
        outcome.json["levels"].push_back({{"id", level.id},
                                          {"solved", direct.has_value()},
                                          {"seconds", direct ? Json(direct->summary.seconds) : Json()},
                                          {"replay", direct ? Json(to_text(direct->replay)) : Json()},
                                          {"direct", route_json(direct)},
                                          {"thorough", route_json(level.thorough)},
                                          {"blocker", level.blocker.empty() ? Json() : Json(level.blocker)},
                                          {"dead_end", level.dead_end.empty() ? Json() : Json(level.dead_end)},
                                          {"ticks_simulated", level.ticks_simulated}});
    }
    if (!levels.empty()) {
        outcome.text =
            fmt::format("{}Won {} of {}.{}\n", aligned_table(cells), won, counted(levels.size(), "level"),
                        has_replays ? " The replays are in " + to_text(request.output.lexically_normal()) : "");
    }
}

void run_solve(const SolveOptions& options, Outcome& outcome) {
    const tbb::global_control jobs(tbb::global_control::max_allowed_parallelism,
                                   static_cast<std::size_t>(options.jobs));
    outcome.project = options.project;
    solve::SolveRequest request = options.request;
    request.search.variables = variables_set_by(options.settings, ProjectFiles(options.project));
    request.wants_thorough = !options.is_direct_only;
    if (const std::string kept = folder_of(RunStore::Kept);
        options.keeps && !check_inside(ProjectFiles(options.project), kept, Reporter(outcome.problems, kept))) {
        return;
    }
    request.output = options.output.empty() ? fs::path(options.project) /
                                                  folder_of(options.keeps ? RunStore::Kept : RunStore::Solutions)
                                            : fs::path(options.output);
    const Progress progress;
    request.on_progress = [&progress](const StepProgress& news) { progress.show(news); };
    const std::vector<solve::SolvedLevel> levels =
        solve::solve_project(ProjectFiles(options.project), request, outcome.problems);

    describe_solutions(levels, request, outcome);
}

} // namespace

Action define_solve(CLI::App& app) {
    const auto options = std::make_shared<SolveOptions>();
    solve::SolveRequest& request = options->request;
    add_project_argument(app, options->project);
    add_levels_option(app, request.levels);
    CLI::Option* output =
        app.add_option("-o,--output", options->output, "Write the replays here [PROJECT/.orrery/solutions]")
            ->type_name("DIR")
            ->check(not_empty());
    app.add_flag("--keep", options->keeps, "Write them to PROJECT/replays")->excludes(output);
    app.add_flag("--direct", options->is_direct_only, "Only ask whether each level can be won");
    app.add_flag("--search", request.always_searches, "Search even where a kept replay still wins");
    app.add_option("--effort", request.search.effort,
                   fmt::format("The most to simulate for a route, in millions of ticks [{}]", solve::usual_effort))
        ->transform(number_within(0.001, 1e6))
        ->option_text("N");
    add_loadout_option(app, request.search.loadout);
    add_set_option(app, options->settings);
    app.add_option("-j,--jobs", options->jobs, "Threads to use [one a core]")
        ->transform(number_within(1, 1'024))
        ->option_text("N");
    return [options](Outcome& outcome) { run_solve(*options, outcome); };
}

} // namespace orrery::cli
