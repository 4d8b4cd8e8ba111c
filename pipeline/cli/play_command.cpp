#include "formats/baked/loadout_text.h"
#include "pipeline/bake/playtest.h"
#include "pipeline/cli/command.h"
#include "pipeline/cli/progress.h"
#include "pipeline/package/desktop_package.h"
#include "pipeline/package/game_package.h"
#include "pipeline/package/web_server.h"
#include "pipeline/playtest/emulator/console_play.h"

#include <QProcess>
#include <QUrl>

namespace orrery::cli {
namespace {

struct PlayOptions {
    std::string project;
    std::string level;
    pack::Loadout loadout;
    WeatherRequest live;
    bool is_on_console = false;
    std::string emulator;
    bool is_in_browser = false;
    std::optional<int> port;
    bool opens_no_browser = false;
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

/// A browser keeps saved games by the port, so the usual one is tried first.
constexpr int usual_port = 8417;

void run_play_in_browser(const PlayOptions& options, Outcome& outcome) {
    const ProjectFiles files(options.project);
    const fs::path folder = files.root() / private_folder / "web";
    outcome.project = options.project;
    PackageRequest request{.platform = Platform::Web,
                           .bake = {.cache = default_cache_folder(files)},
                           .allows_unfinished = true,
                           .wants_archive = false};
    {
        const Progress progress;
        request.bake.on_progress = [&progress](const StepProgress& news) { progress.show(news); };
        if (!package_game(files, folder, request, outcome.problems)) {
            return;
        }
    }
    print_problems(std::exchange(outcome, {}));
    const auto announce = [&options](std::string url) {
        if (!options.level.empty()) {
            url += "?level=" + QUrl::toPercentEncoding(QString::fromStdString(options.level)).toStdString();
        }
        fmt::print("Serving the game at {}\nCtrl+C stops it.\n", url);
        std::fflush(stdout);
        if (!options.opens_no_browser) {
            QProcess::startDetached("xdg-open", {QString::fromStdString(url)});
        }
    };
    if (!serve_folder(folder, options.port.value_or(usual_port), announce) &&
        (options.port || !serve_folder(folder, 0, announce))) {
        Reporter(outcome.problems, "orrery")
            .error("cannot listen on port {}; choose another with --port", options.port.value_or(usual_port));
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
    CLI::Option* web = app.add_flag("--web", options->is_in_browser, "Serve the game to this computer's browser")
                           ->excludes("--loadout", "--station", "--console");
    app.add_option("--port", options->port,
                   fmt::format("The port, or 0 for any [{}, or any if that is taken]", usual_port))
        ->check(CLI::Range(0, 65'535))
        ->option_text("N")
        ->needs(web);
    app.add_flag("--no-browser", options->opens_no_browser, "Only print the address")->needs(web);
    app.footer("Each run is kept as a replay in PROJECT/.orrery/playtests, and the saved game in "
               "PROJECT/.orrery/game.sav.");
    return [options](Outcome& outcome) {
        if (options->is_in_browser) {
            run_play_in_browser(*options, outcome);
        } else {
            (options->is_on_console ? run_play_on_console : run_play)(*options, outcome);
        }
    };
}

} // namespace orrery::cli
