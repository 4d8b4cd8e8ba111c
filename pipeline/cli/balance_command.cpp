#include "formats/io/text.h"
#include "pipeline/cli/command.h"
#include "pipeline/cli/or_null.h"
#include "pipeline/playtest/runs/balance.h"
#include "pipeline/playtest/solve/studies.h"

#include <tbb/global_control.h>
#include <tbb/info.h>

namespace orrery::cli {
namespace {

struct BalanceOptions {
    std::string project;
    std::vector<std::string> levels;
    std::optional<double> margin_percent;
    bool applies = false;
    bool is_quick = false;
    int jobs = tbb::info::default_concurrency();
};

/// With no `--level`, returns every level.
std::vector<LevelBalance> chosen_levels(const BalanceOptions& options, std::span<const StoredRun> runs,
                                        Diagnostics& problems) {
    std::set<std::string> ids(options.levels.begin(), options.levels.end());
    const StudyMaker make_study = [](const pack::LevelView& level, const pack::StartConditions& start) {
        return solve::make_study(level, start);
    };
    std::vector<LevelBalance> levels = balance_of(ProjectFiles(options.project), runs, options.margin_percent,
                                                  problems, ids, options.is_quick ? StudyMaker() : make_study);
    for (const LevelBalance& level : levels) {
        ids.erase(level.id);
    }
    for (const std::string& id : ids) {
        Reporter(problems, "levels").error("there is no level '{}'", id);
    }
    return levels;
}

/// Returns how many levels were changed.
std::size_t apply_suggestions(const ProjectFiles& files, std::span<const LevelBalance> levels,
                              Diagnostics& problems) {
    const Schema& schema = Schema::of(load_project(files, problems).value_or(Project{}).settings);
    return static_cast<std::size_t>(std::ranges::count_if(levels, [&](const LevelBalance& level) {
        return level.has_new_par() && write_suggested_par(files, level, schema, problems);
    }));
}

Json row_json(const LevelBalance& level) {
    Json row{{"id", level.id}};
    for (const std::span<const BalanceColumn> columns : {balance_columns(), challenge_columns()}) {
        for (const BalanceColumn& column : columns) {
            row[std::string(column.key)] = or_null(column.value_of(level));
        }
    }
    row["needs_gravity"] = level.study && level.study->with_gravity ? Json(level.study->needs_gravity()) : Json();
    return row;
}

void run_balance(const BalanceOptions& options, Outcome& outcome) {
    const tbb::global_control jobs(tbb::global_control::max_allowed_parallelism,
                                   static_cast<std::size_t>(options.jobs));
    const ProjectFiles files(options.project);
    outcome.project = options.project;
    const std::vector<StoredRun> runs = find_runs(files.root(), all_run_stores, outcome.problems);
    std::vector<LevelBalance> levels = chosen_levels(options, runs, outcome.problems);
    std::string ending;
    if (options.applies && !has_errors(outcome.problems)) {
        ending += fmt::format("Set the par time of {}.\n",
                              counted(apply_suggestions(files, levels, outcome.problems), "level"));
        levels = chosen_levels(options, runs, outcome.problems);
    }
    std::ranges::move(balance_warnings(levels), std::back_inserter(outcome.problems));
    if (!levels.empty()) {
        outcome.text =
            fmt::format("{}Times and fuel are in seconds. A clock is a time less the seconds given back.\n"
                        "\n{}{}\n{}",
                        aligned_table(balance_cells(levels)),
                        aligned_table(balance_cells(levels, challenge_columns())), challenge_note, ending);
    }
    outcome.json["levels"] = Json::array();
    for (const LevelBalance& level : levels) {
        outcome.json["levels"].push_back(row_json(level));
    }
}

} // namespace

Action define_balance(CLI::App& app) {
    const auto options = std::make_shared<BalanceOptions>();
    const Range margins = project_table().field(key::par_margin).range;
    add_project_argument(app, options->project);
    add_levels_option(app, options->levels);
    app.add_option("--margin", options->margin_percent,
                   "How much longer than the autopilot a player may fly [the project's par_margin]")
        ->transform(number_within(margins.least, margins.most))
        ->option_text("PERCENT");
    app.add_flag("--apply", options->applies, "Write the suggested par times into the levels");
    app.add_flag("--quick", options->is_quick,
                 "Fly nothing new, and give gravity and wins only where they are known");
    app.add_option("-j,--jobs", options->jobs, "Threads to use [one a core]")
        ->transform(number_within(1, 1'024))
        ->option_text("N");
    return [options](Outcome& outcome) { run_balance(*options, outcome); };
}

} // namespace orrery::cli
