#include "pipeline/cli/command.h"

namespace orrery::cli {

Action define_edit(CLI::App& app) {
    const auto project = std::make_shared<std::string>();
    add_project_argument(app, *project);
    return [project](Outcome& outcome) {
        const ProjectFiles files(*project);
        Diagnostics problems; // Once there is a project, the editor shows what is wrong with it.
        if (load_project(files, problems)) {
            replace_process("orrery-editor", {files.root().string()}, outcome);
        } else {
            outcome.project = *project;
            outcome.problems = problems;
        }
    };
}

} // namespace orrery::cli
