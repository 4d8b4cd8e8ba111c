#include "pipeline/cli/command.h"
#include "pipeline/package/desktop_package.h"

namespace orrery::cli {

Action define_new(CLI::App& app) {
    const auto folder = std::make_shared<std::string>();
    app.add_option("DIR", *folder, "The folder to make it in")->required()->type_name("");
    const CLI::Option* sample = app.add_flag("--sample")->description("Start from a copy of the sample game");
    return [folder, sample](Outcome& outcome) {
        if (*sample ? copy_sample(*folder, outcome.problems)
                    : create_project(*folder, to_text(ProjectFiles(*folder).root().filename()), outcome.problems)) {
            outcome.text = fmt::format(
                "Made a project in {}. Open it with 'orrery edit', or try it with 'orrery play'.\n", *folder);
            outcome.json["project"] = *folder;
        }
    };
}

} // namespace orrery::cli
