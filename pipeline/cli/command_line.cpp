#include "pipeline/cli/command_line.h"

#include "formats/io/text.h"
#include "pipeline/cli/command.h"

namespace orrery::cli {
namespace {

constexpr int exit_bad_input = 1;
constexpr int exit_wrong_call = 2;

struct Subcommand {
    const char* name;
    const char* summary;
    Action (*define)(CLI::App&);
    bool reports = true; ///< With `--json`, the subcommand prints one object.
};

constexpr std::array subcommands{
    Subcommand{"new", "Make a small playable project", define_new},
    Subcommand{"edit", "Open a project in the editor", define_edit, false},
    Subcommand{"play", "Bake a project and play it", define_play, false},
    Subcommand{"check", "Report every problem in a project, and write nothing", define_check},
    Subcommand{"bake", "Turn a project into data for the desktop or the PlayStation", define_bake},
    Subcommand{"package", "Write a folder that runs the finished game without Orrery", define_package},
    Subcommand{"cache", "Show or trim a bake's cache", define_cache},
    Subcommand{"replay", "Run a recorded game with no display", define_replay},
    Subcommand{"simulate", "Run a level with no display, to test its rules", define_simulate},
    Subcommand{"solve", "Have the autopilot search for a win of each level", define_solve},
    Subcommand{"balance", "Tabulate the campaign's runs, and suggest par times", define_balance},
    Subcommand{"grades", "Sum up testers' grades by level and tester", define_grades},
    Subcommand{"translate", "Write or update the .po files that translate a game", define_translate},
    Subcommand{"merge", "Merge two versions of a level or a project, as git's merge driver", define_merge},
    Subcommand{"gravity", "Measure, map or probe a level's gravity table", define_gravity},
    Subcommand{"atlas", "Pack a folder of images into a sprite sheet", define_atlas},
    Subcommand{"convert", "Convert an image, a model, a heightmap or a sound", define_convert},
    Subcommand{"import", "Make levels of a Tiled map, an LDtk project or an SVG drawing", define_import},
    Subcommand{"generate", "Make a heightmap from a seed, with erosion", define_generate},
    Subcommand{"info", "Describe a file", define_info},
    Subcommand{"weather", "Decode METAR weather reports", define_weather, false},
    Subcommand{"schema", "Write the JSON Schemas that text editors check a project with", define_schema},
    Subcommand{"reference", "Print the reference for project and level files", define_reference, false},
};

void refuse_unknown_subcommand(const std::string& word) {
    std::vector<std::string> names;
    std::ranges::transform(subcommands, std::back_inserter(names), &Subcommand::name);
    if (!word.starts_with('-') && std::ranges::find(names, word) == names.end()) {
        throw UsageError(fmt::format("there is no command '{}'; {}", word, suggest(word, names, "see --help")));
    }
}

int run_action(const Action& action, bool wants_json) {
    Outcome outcome{.wants_json = wants_json};
    action(outcome);
    return print_outcome(outcome) ? 0 : exit_bad_input;
}

} // namespace

int run_command_line(int argc, const char* const* argv) {
    CLI::App app("Orrery: a level editor and content pipeline for a gravity game.", "orrery");
    app.set_version_flag("--version", "orrery " ORRERY_VERSION);
    app.require_subcommand(0, 1);
    bool wants_json = false;
    std::map<const CLI::App*, Action> actions;
    for (const Subcommand& subcommand : subcommands) {
        CLI::App* options = app.add_subcommand(subcommand.name, subcommand.summary);
        actions[options] = subcommand.define(*options);
        if (subcommand.reports) {
            options->add_flag("--json", wants_json, "Print the result as JSON");
        }
    }
    try {
        refuse_unknown_subcommand(argc > 1 ? argv[1] : "-");
        app.parse(argc, argv);
        if (app.get_subcommands().empty()) {
            fmt::print(stderr, "{}", app.help());
            return exit_wrong_call;
        }
        return run_action(actions.at(app.get_subcommands().front()), wants_json);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : exit_wrong_call;
    } catch (const UsageError& error) {
        fmt::print(stderr, "orrery: error: {}\n", error.what());
        return exit_wrong_call;
    }
}

} // namespace orrery::cli
