#include "pipeline/cli/command.h"
#include "pipeline/cli/or_null.h"
#include "pipeline/playtest/runs/grades.h"

namespace orrery::cli {
namespace {

struct GradesOptions {
    std::string project;
    bool wants_csv = false;
};

Json grade_row_json(const GradeRow& row) {
    Json json{
        {"level", or_null(row.level)}, {"tester", or_null(row.tester)}, {"runs", row.runs}, {"notes", row.notes}};
    for (std::size_t index = 0; index < row.means.size(); ++index) {
        json[std::string(pack::grade_names[index])] = or_null(row.means[index]);
    }
    return json;
}

void run_grades(const GradesOptions& options, Outcome& outcome) {
    if (options.wants_csv && outcome.wants_json) {
        throw UsageError("give --csv or --json, not both");
    }
    const ProjectFiles files(options.project);
    outcome.project = options.project;
    const std::optional<Project> project = load_project(files, outcome.problems);
    if (!project) {
        return;
    }
    const std::vector<GradeRow> rows =
        grade_table(find_runs(files.root(), all_run_stores, outcome.problems), levels_in_order_of_play(*project));
    const std::string table = rows.empty() ? "No run has been graded. Testers' files go in replays/.\n"
                                           : aligned_table(grade_cells(rows));
    outcome.text = options.wants_csv ? csv_of(grade_cells(rows)) : table;
    outcome.json["grades"] = Json::array();
    std::ranges::transform(rows, std::back_inserter(outcome.json["grades"]), grade_row_json);
}

} // namespace

Action define_grades(CLI::App& app) {
    const auto options = std::make_shared<GradesOptions>();
    add_project_argument(app, options->project);
    app.add_flag("--csv", options->wants_csv, "Print the table as CSV");
    return [options](Outcome& outcome) { run_grades(*options, outcome); };
}

} // namespace orrery::cli
