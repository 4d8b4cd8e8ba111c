#include "formats/io/text.h"
#include "pipeline/cli/ci_options.h"

namespace orrery::cli {
namespace {

struct CheckOptions {
    std::string project;
    std::string target;
    CiOptions ci;
};

void run_check(const CheckOptions& options, Outcome& outcome) {
    const ProjectFiles files(options.project);
    refuse_sources_as_outputs(files, {options.ci.junit_file, options.ci.html_file});
    const BakeRequest request{.targets = targets_named(options.target), .is_strict = options.ci.is_strict};
    const BakeReport report = bake(files, request);
    const std::size_t errors = count_of(Severity::Error, report.problems);
    const std::size_t warnings = count_of(Severity::Warning, report.problems);
    outcome.project = options.project;
    outcome.text = fmt::format(
        "Checked {}: {}.\n", counted(report.levels.size(), "level"),
        report.problems.empty() ? "no problems" : counted(errors, "error") + ", " + counted(warnings, "warning"));
    outcome.json = {{"levels", report.levels}, {"errors", errors}, {"warnings", warnings}};
    publish(files, request, report, options.ci, outcome);
}

} // namespace

Action define_check(CLI::App& app) {
    const auto options = std::make_shared<CheckOptions>();
    add_project_argument(app, options->project);
    add_target_option(app, options->target);
    add_ci_options(app, options->ci);
    return [options](Outcome& outcome) { run_check(*options, outcome); };
}

} // namespace orrery::cli
