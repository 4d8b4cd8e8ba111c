#include "formats/io/text.h"
#include "pipeline/cli/command.h"

namespace orrery::cli {
namespace {

struct CheckOptions {
    std::string project;
    std::string target;
};

void run_check(const CheckOptions& options, Outcome& outcome) {
    const BakeReport report = bake(ProjectFiles(options.project), {.targets = targets_named(options.target)});
    const std::size_t errors = count_of(Severity::Error, report.problems);
    const std::size_t warnings = count_of(Severity::Warning, report.problems);
    outcome.project = options.project;
    outcome.problems = report.problems;
    outcome.text = fmt::format(
        "Checked {}: {}.\n", counted(report.levels.size(), "level"),
        report.problems.empty() ? "no problems" : counted(errors, "error") + ", " + counted(warnings, "warning"));
    outcome.json = {{"levels", report.levels}, {"errors", errors}, {"warnings", warnings}};
}

} // namespace

Action define_check(CLI::App& app) {
    const auto options = std::make_shared<CheckOptions>();
    add_project_argument(app, options->project);
    add_target_option(app, options->target);
    return [options](Outcome& outcome) { run_check(*options, outcome); };
}

} // namespace orrery::cli
