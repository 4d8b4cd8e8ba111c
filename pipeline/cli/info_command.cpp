#include "formats/io/text.h"
#include "pipeline/cli/command.h"
#include "pipeline/cli/file_facts.h"
#include "pipeline/project/asset_rules.h"

namespace orrery::cli {

Action define_info(CLI::App& app) {
    const auto path = std::make_shared<std::string>();
    app.add_option("FILE", *path, "Any file that Orrery reads or writes")->required()->type_name("");
    const auto rule = std::make_shared<Record>(blank_asset_rule());
    add_heightmap_options(app, *rule);
    return [path, rule](Outcome& outcome) {
        if (const std::optional<FileFacts> facts =
                facts_of_file(*path, heightmap_settings_of(*rule), Reporter(outcome.problems, *path))) {
            outcome.text = escape_controls(fmt::format("{}: {}", *path, facts->summary)) + '\n';
            outcome.json = facts->json;
        }
    };
}

} // namespace orrery::cli
