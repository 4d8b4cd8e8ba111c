#include "pipeline/cli/command.h"
#include "pipeline/package/desktop_package.h"

namespace orrery::cli {

Action define_new(CLI::App& app) {
    const auto folder = std::make_shared<std::string>();
    const auto sample_id = std::make_shared<std::string>(sample_games.front().id);
    std::vector<std::string> ids;
    std::ranges::transform(sample_games, std::back_inserter(ids),
                           [](const Sample& each) { return std::string(each.id); });
    app.add_option("DIR", *folder, "The folder to make it in")->required()->type_name("");
    CLI::Option* from = app.add_option("--from", *sample_id, "Start from a copy of that sample game")
                            ->check(CLI::IsMember(ids).description(""))
                            ->type_name(fmt::format("{}", fmt::join(ids, "|")));
    const CLI::Option* first =
        app.add_flag("--sample")->description("The same as --from " + ids.front())->excludes(from);
    return [folder, sample_id, from, first](Outcome& outcome) {
        const Sample& sample = *std::ranges::find(sample_games, *sample_id, &Sample::id);
        if (*from || *first
                ? copy_sample(sample, *folder, outcome.problems)
                : create_project(*folder, to_text(ProjectFiles(*folder).root().filename()), outcome.problems)) {
            outcome.text = fmt::format(
                "Made a project in {}. Open it with 'orrery edit', or try it with 'orrery play'.\n", *folder);
            outcome.json["project"] = *folder;
        }
    };
}

} // namespace orrery::cli
