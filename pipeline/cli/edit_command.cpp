#include "pipeline/cli/command.h"
#include "pipeline/package/desktop_package.h"

namespace orrery::cli {

Action define_edit(CLI::App& app) {
    const auto project = std::make_shared<std::string>();
    add_project_argument(app, *project);
    return [project](Outcome& outcome) {
        const std::optional<fs::path> editor = find_editor(outcome.problems);
        if (!editor) {
            return;
        }
        const ProjectFiles files(*project);
        Diagnostics problems; // Once there is a project, the editor shows what is wrong with it.
        if (load_project(files, problems)) {
            replace_process(*editor, {to_text(files.root())}, outcome);
        } else {
            outcome.project = *project;
            outcome.problems = problems;
        }
    };
}

} // namespace orrery::cli
