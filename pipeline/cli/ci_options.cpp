#include "pipeline/cli/ci_options.h"

#include "pipeline/cli/report/ci_formats.h"
#include "pipeline/cli/report/html_report.h"
#include "pipeline/cli/side_files.h"
#include "pipeline/console/lock.h"
#include "pipeline/playtest/runs/run_files.h"

namespace orrery::cli {
namespace {

Json budget_json(const Budget& budget) {
    Json users = Json::array();
    for (const Budget::User& user : budget.users) {
        users.push_back(
            {{"name", user.name}, {budget.kind == Budget::Kind::Memory ? "bytes" : "cycles", user.amount}});
    }
    return {{"used", budget.used()}, {"limit", budget.limit}, {"users", users}};
}

void add_budgets_json(const BakeReport& report, Json& json) {
    for (const auto& [level, budgets] : report.budgets) {
        json["budgets"][level] = {{"vram", budget_json(budgets.vram)},
                                  {"ram", budget_json(budgets.ram)},
                                  {"sound_ram", budget_json(budgets.sound_ram)}};
        if (!budgets.is_for_external_engine) {
            json["budgets"][level]["packets"] = budget_json(budgets.packets);
            json["budgets"][level]["frame"] = budget_json(budgets.frame);
        }
    }
}

void write_report(const std::string& path, std::string_view text, Outcome& outcome) {
    write_file(path, to_bytes(text), Reporter(outcome.problems, to_text(fs::absolute(path))), Durability::Cached);
}

/// GitHub finds a file by its path in the repository.
Diagnostic in_workspace(Diagnostic problem) {
    const char* const workspace = std::getenv("GITHUB_WORKSPACE");
    std::error_code ignored;
    problem.file = to_text(fs::proximate(problem.file, workspace != nullptr ? workspace : ".", ignored));
    return problem;
}

} // namespace

void add_ci_options(CLI::App& app, CiOptions& options) {
    app.add_flag("--strict", options.is_strict, "Treat warnings as errors");
    app.add_flag("--github", options.annotates, "Also print problems as annotations for GitHub Actions");
    app.add_option("--junit", options.junit_file, "Write a JUnit XML report")
        ->type_name("FILE")
        ->check(not_empty());
    app.add_option("--report", options.html_file, "Write an HTML report, with pictures and budgets")
        ->type_name("FILE")
        ->check(not_empty());
}

void refuse_sources_as_outputs(const ProjectFiles& files, std::initializer_list<std::string> paths,
                               const FileVersions& inputs) {
    std::vector<fs::path> sources{files.root() / project_file_name, files.root() / lock_file_name};
    for (const auto& [path, version] : inputs) {
        if (version.kind == FileVersion::Kind::File) {
            sources.push_back(files.root() / path);
        }
    }
    for (const std::string& path : paths) {
        if (!path.empty() && (is_among(path, sources) || source_folder_holding(files, path) ||
                              (is_run_path(path) && fs::exists(path)))) {
            throw UsageError(fmt::format("{} is among the project's sources; write it somewhere else", path));
        }
    }
}

void publish(const ProjectFiles& files, const BakeRequest& request, const BakeReport& report,
             const CiOptions& options, Outcome& outcome) {
    refuse_sources_as_outputs(files, {options.junit_file, options.html_file}, report.inputs);
    outcome.problems = report.problems;
    if (outcome.wants_json) {
        add_budgets_json(report, outcome.json);
    }
    Diagnostics shown;
    for (const Diagnostic& problem : report.problems) {
        shown.push_back(as_shown(problem, outcome.project));
        if (options.annotates) {
            fmt::print(stderr, "{}\n", github_annotation(in_workspace(shown.back())));
        }
    }
    if (!options.junit_file.empty()) {
        Diagnostics ignored;
        PathsById paths = scan_catalogue(files, ignored).levels;
        std::erase_if(paths,
                      [&](const auto& level) { return !std::ranges::binary_search(report.levels, level.first); });
        for (auto& [id, path] : paths) {
            path = as_shown({path}, outcome.project).file;
        }
        write_report(options.junit_file, junit_xml(shown, paths), outcome);
    }
    if (!options.html_file.empty()) {
        write_report(options.html_file, html_report(files, request, report.problems), outcome);
    }
}

} // namespace orrery::cli
