#include "formats/io/text.h"
#include "pipeline/cli/ci_options.h"

namespace orrery::cli {
namespace {

struct CheckOptions {
    std::string project;
    std::string target;
    CiOptions ci;
};

/// Empty unless the project has an engine of its own, and so groups.
std::string group_budgets_text(const BakeReport& report) {
    std::string text;
    for (const auto& [group, budgets] : report.budgets) {
        if (budgets.is_for_external_engine) {
            text += fmt::format("{}: VRAM {}, sound RAM {}, main RAM {}\n", escape_controls(group),
                                budgets.vram.summary(), budgets.sound_ram.summary(), budgets.ram.summary());
        }
    }
    return text;
}

void run_check(const CheckOptions& options, Outcome& outcome) {
    const ProjectFiles files(options.project);
    refuse_sources_as_outputs(files, {options.ci.junit_file, options.ci.html_file});
    const BakeRequest request{.targets = targets_named(options.target), .is_strict = options.ci.is_strict};
    const BakeReport report = bake(files, request);
    const std::size_t errors = count_of(Severity::Error, report.problems);
    const std::size_t warnings = count_of(Severity::Warning, report.problems);
    outcome.project = options.project;
    outcome.text =
        group_budgets_text(report) +
        fmt::format("Checked {}: {}.\n", counted(report.levels.size(), "level"),
                    report.problems.empty() ? "no problems"
                                            : counted(errors, "error") + ", " + counted(warnings, "warning"));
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
