#include "formats/baked/loadout_text.h"
#include "pipeline/bake/playtest.h"
#include "pipeline/cli/command.h"
#include "pipeline/package/desktop_package.h"
#include "pipeline/playtest/emulator/console_play.h"

#include <QByteArray>

namespace orrery::cli {
namespace {

struct PlayOptions {
    std::string project;
    std::string level;
    pack::Loadout loadout;
    WeatherRequest live;
    bool is_on_console = false;
    std::string emulator;
};

/// The game is still played if no weather report can be fetched.
void add_live_weather(const WeatherRequest& request, Playtest& playtest, Diagnostics& problems) {
    Diagnostics failures;
    if (const std::optional<std::string> report = fetch_metar(request, failures)) {
        fmt::print(stderr, "{}\n", *report);
        playtest.player_arguments.push_back("--weather=" + *report);
    }
    for (const Diagnostic& failure : failures) {
        Reporter(problems, "orrery")
            .warning("no live weather for {}, so the level's own is used: {}", request.station, failure.message);
    }
}

void run_play(const PlayOptions& options, Outcome& outcome) {
    const std::optional<fs::path> player = find_player(outcome.problems);
    if (!player) {
        return;
    }
    const ProjectFiles files(options.project);
    Playtest playtest = plan_playtest(files, options.level);
    if (options.loadout != pack::Loadout()) {
        playtest.player_arguments.push_back("--loadout=" + pack::format_loadout(options.loadout));
    }
    outcome.project = options.project;
    outcome.problems = bake(files, playtest.request).problems;
    if (!has_errors(outcome.problems)) {
        print_problems(std::exchange(outcome, {}));
        if (!options.live.station.empty()) {
            add_live_weather(options.live, playtest, outcome.problems);
        }
        print_problems(std::exchange(outcome, {}));
        replace_process(*player, playtest.player_arguments, outcome);
    }
}

void run_play_on_console(const PlayOptions& options, Outcome& outcome) {
    const ProjectFiles files(options.project);
    outcome.project = options.project;
    const std::optional<ConsolePlaytest> playtest =
        plan_console_playtest(files, options.level, options.emulator, outcome.problems);
    if (!playtest) {
        return;
    }
    outcome.problems = bake(files, playtest->request).problems;
    if (!has_errors(outcome.problems)) {
        print_problems(std::exchange(outcome, {}));
        for (const auto& [name, value] : playtest->emulator.environment) {
            qputenv(name.c_str(), QByteArray::fromStdString(value));
        }
        replace_process(playtest->emulator.program, playtest->emulator.arguments, outcome);
    }
}

} // namespace

Action define_play(CLI::App& app) {
    const auto options = std::make_shared<PlayOptions>();
    add_project_argument(app, options->project);
    app.add_option("--level", options->level, "Play this level, and not the campaign")
        ->type_name("ID")
        ->check(not_empty());
    add_loadout_option(app, options->loadout);
    add_station_options(app, options->live, "Fly in this station's present weather, such as EICK, EINN or EIKY");
    CLI::Option* console = app.add_flag("--console", options->is_on_console, "Boot the disc in an emulator")
                               ->excludes("--loadout", "--station");
    app.add_option("--emulator", options->emulator,
                   "Its command line, with {} for the cue sheet [ORRERY_EMULATOR, or mednafen]")
        ->type_name("COMMAND")
        ->check(not_empty())
        ->needs(console);
    app.footer("Each run is kept as a replay in PROJECT/.orrery/playtests, and the saved game in "
               "PROJECT/.orrery/game.sav.");
    return [options](Outcome& outcome) {
        (options->is_on_console ? run_play_on_console : run_play)(*options, outcome);
    };
}

} // namespace orrery::cli
