#include "pipeline/cli/command.h"
#include "pipeline/project/schema_files.h"

namespace orrery::cli {
namespace {

struct SchemaOptions {
    std::string project;
    std::string output;
};

/// Null if the project has errors, since its types may then be incomplete.
const Schema* schema_of_project(const std::string& folder, Outcome& outcome) {
    Diagnostics problems;
    const std::optional<Project> project = load_project(ProjectFiles(folder), problems);
    for (const Diagnostic& problem : problems) {
        outcome.problems.push_back(as_shown(problem, folder));
    }
    return project && !has_errors(problems) ? &Schema::of(project->settings) : nullptr;
}

void run_schema(const SchemaOptions& options, Outcome& outcome) {
    if (options.project.empty() && options.output.empty()) {
        throw UsageError("give a PROJECT, or -o DIR for the built-in types alone");
    }
    const Schema* schema =
        options.project.empty() ? &Schema::builtin() : schema_of_project(options.project, outcome);
    const bool is_in_project = options.output.empty();
    const fs::path folder = is_in_project ? fs::path(options.project) / schemas_folder : fs::path(options.output);
    if (schema != nullptr && write_schemas(folder, *schema, outcome.problems) &&
        (!is_in_project || set_up_text_editors(options.project, *schema, outcome.problems))) {
        outcome.text = fmt::format("Wrote the schemas into {}.\n", to_text(folder));
        outcome.json["output"] = to_text(folder);
    }
}

} // namespace

Action define_schema(CLI::App& app) {
    const auto options = std::make_shared<SchemaOptions>();
    add_project_argument(app, options->project);
    app.get_option("PROJECT")->required(false);
    app.add_option("-o,--output", options->output, "The folder for them [PROJECT/schemas]")
        ->type_name("DIR")
        ->check(not_empty());
    app.footer("Run it again after a change to the project's own types, or an upgrade of Orrery.");
    return [options](Outcome& outcome) { run_schema(*options, outcome); };
}

} // namespace orrery::cli
