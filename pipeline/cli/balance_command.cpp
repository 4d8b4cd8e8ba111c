#include "formats/io/text.h"
#include "pipeline/cli/command.h"
#include "pipeline/cli/or_null.h"
#include "pipeline/playtest/runs/balance.h"

namespace orrery::cli {
namespace {

struct BalanceOptions {
    std::string project;
    std::vector<std::string> levels;
    std::optional<double> margin_percent;
    bool applies = false;
};

/// With no `--level`, returns every level.
std::vector<LevelBalance> chosen_levels(const BalanceOptions& options, std::span<const StoredRun> runs,
                                        Diagnostics& problems) {
    std::set<std::string> ids(options.levels.begin(), options.levels.end());
    std::vector<LevelBalance> levels =
        balance_of(ProjectFiles(options.project), runs, options.margin_percent, problems, ids);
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

void run_balance(const BalanceOptions& options, Outcome& outcome) {
    const ProjectFiles files(options.project);
    outcome.project = options.project;
    const std::vector<StoredRun> runs = find_runs(files.root(), all_run_stores, outcome.problems);
    std::vector<LevelBalance> levels = chosen_levels(options, runs, outcome.problems);
    std::string ending = "Times and fuel are in seconds. A clock is a time less the seconds given back.\n";
    if (options.applies && !has_errors(outcome.problems)) {
        ending += fmt::format("Set the par time of {}.\n",
                              counted(apply_suggestions(files, levels, outcome.problems), "level"));
        levels = chosen_levels(options, runs, outcome.problems);
    }
    std::ranges::move(balance_warnings(levels), std::back_inserter(outcome.problems));
    outcome.text = levels.empty() ? "" : aligned_table(balance_cells(levels)) + ending;
    outcome.json["levels"] = Json::array();
    for (const LevelBalance& level : levels) {
        Json row{{"id", level.id}};
        for (const BalanceColumn& column : balance_columns()) {
            row[std::string(column.key)] = or_null(column.value_of(level));
        }
        outcome.json["levels"].push_back(row);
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
    return [options](Outcome& outcome) { run_balance(*options, outcome); };
}

} // namespace orrery::cli
