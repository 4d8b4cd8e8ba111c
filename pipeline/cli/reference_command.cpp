#include "formats/source/reference.h"
#include "pipeline/cli/command.h"
#include "pipeline/cli/manual.h"

namespace orrery::cli {

Action define_reference(CLI::App& app) {
    CLI::Option* commands =
        app.add_flag("--commands")->description("The reference for the commands instead, as Markdown");
    const CLI::Option* man = app.add_flag("--man")->description("The same, as a man page")->excludes(commands);
    return [&app, commands, man](Outcome& outcome) {
        if (*commands) {
            outcome.text = markdown_manual(*app.get_parent());
        } else if (*man) {
            outcome.text = man_page(*app.get_parent());
        } else {
            outcome.text = format_reference();
        }
    };
}

} // namespace orrery::cli
