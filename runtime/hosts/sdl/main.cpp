#include "formats/baked/loadout_text.h"
#include "formats/io/real.h"
#include "formats/platform/process.h"
#include "formats/platform/text_path.h"
#include "formats/weather/weather.h"
#include "runtime/hosts/sdl/frame_loop.h"
#include "runtime/hosts/sdl/services.h"
#include "runtime/player/png_file.h"

#include <CLI/CLI.hpp>

#include <random>

namespace orrery::sdl {
namespace {

struct Arguments {
    std::string folder;
    player::Options player;
    std::string screenshot;
    std::string save;
    std::uint32_t tick = 0;
    std::optional<gl::Quality> quality;
    bool announces = false;
    bool verifies = false;
};

/// A screenshot depends on no save and on no chance.
player::Options options_for(const Arguments& arguments) {
    player::Options options = arguments.player;
    options.host = host_services();
    if (arguments.screenshot.empty()) {
        options.seed = std::random_device()();
        options.save = to_path(arguments.save);
    }
    return options;
}

/// The frame after `ticks` ticks with no input but a replay's.
gl::Pixels take_screenshot(player::Session& session, std::uint32_t ticks, player::FrameRenderer& renderer) {
    for (std::uint32_t tick = 0; tick < ticks; ++tick) {
        session.tick({});
    }
    return renderer.screenshot(session, Window::default_size_px);
}

void verify(const player::BakedGame& game, const Arguments& arguments, Diagnostics& problems) {
    if (const std::unique_ptr<player::Session> session = player::Session::start(game, arguments.player, problems)) {
        while (!session->run().is_over()) {
            session->tick({});
        }
        std::puts(session->run().result_json().c_str());
        session->finish();
    }
}

void play(const Arguments& arguments, Diagnostics& problems) {
    const std::optional<player::BakedGame> game = player::BakedGame::open(to_path(arguments.folder), problems);
    if (!game) {
        return;
    }
    if (arguments.verifies) {
        verify(*game, arguments, problems);
        return;
    }
    const gl::SpriteSheets sheets = preload_sprite_sheets(*game, problems);
    const std::unique_ptr<player::Player> player = player::Player::start(*game, options_for(arguments), problems);
    if (!player) {
        return;
    }
    const bool is_live = arguments.screenshot.empty();
    Window window(std::string(game->data().title), !is_live);
    const gl::Quality usual_quality = is_live && gl::is_software_renderer() ? gl::Quality::Low : gl::Quality::High;
    player::FrameRenderer renderer(sheets, arguments.quality.value_or(usual_quality));
    if (is_live) {
        play_in_window(*player, renderer, window, [&arguments] {
            if (arguments.announces) {
                std::puts("shown");
                std::fflush(stdout);
            }
        });
    } else {
        player::save_png(to_path(arguments.screenshot),
                         take_screenshot(player->session(), arguments.tick, renderer), problems);
    }
    player->finish();
}

template <typename Choice, typename Target>
void add_choice(CLI::App& app, const std::string& name, const std::map<std::string, Choice>& choices,
                Target& target, const std::string& help) {
    app.add_option_function<std::string>(
           name, [&target, choices](const std::string& word) { target = choices.at(word); }, help)
        ->check(CLI::IsMember(choices))
        ->option_text("KIND");
}

void add_playtest_options(CLI::App& app, Arguments& arguments, CLI::Option* replay) {
    player::Options& player = arguments.player;
    const auto set_place = [&player](std::vector<double> numbers) {
        static constexpr double most = 500'000; // This much fits a `Length`.
        if (!std::ranges::all_of(numbers, [](double number) { return std::abs(number) <= most; })) {
            throw CLI::ValidationError("--from", "a number is out of range");
        }
        player.keeps_start_altitude = numbers.size() < 4;
        numbers.resize(4);
        player.from = {to_point(numbers[0], numbers[1], numbers[3]), to_angle(numbers[2])};
    };
    app.add_option_function<std::vector<double>>("--from", set_place, "Start here, and not at the level's start")
        ->delimiter(',')
        ->expected(2, 4)
        ->option_text("X,Y[,HEADING[,ALTITUDE]]")
        ->needs("--level")
        ->excludes(replay);
    const auto set_loadout = [&player](const std::string& text) {
        Diagnostics problems;
        player.loadout = pack::parse_loadout(text, Reporter(problems, ""));
        if (!player.loadout) {
            throw CLI::ValidationError("--loadout", problems.front().message);
        }
    };
    app.add_option_function<std::string>("--loadout", set_loadout, "The ship's grades, such as engine=2,tank=1")
        ->type_name("GRADES")
        ->excludes(replay);
    app.add_option("--take-over", player.take_over_tick, "Take the controls of the replay at this tick")
        ->type_name("N")
        ->needs(replay);
    app.add_option_function<std::string>(
           "--feedback", [&player](const std::string& path) { player.feedback_file = to_path(path); },
           "Add every run, with its grades and notes (F8), to this .playtest file")
        ->type_name("FILE");
    app.add_option("--tester", player.tester, "The name on those grades")->type_name("NAME");
    app.add_option("--language", player.language, "Show the game in this one of its translations")
        ->type_name("LANG");
    app.add_flag("--announce", arguments.announces, "Print 'shown' once the first frame is on the screen");
}

/// A game that was started with a click has nowhere to print, so it shows its errors in a box.
void tell(const Diagnostics& problems, bool was_clicked) {
    for (const Diagnostic& problem : problems) {
        std::fputs((to_string(problem) + '\n').c_str(), stderr);
    }
    if (was_clicked && has_errors(problems)) {
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "The game cannot run",
                                 to_string(*first_error(problems)).c_str(), nullptr);
    }
}

/// A packaged game's folder is beside its player.
void add_folder_argument(CLI::App& app, Arguments& arguments) {
    arguments.folder = to_text(sibling_program("desktop"));
    std::error_code ignored;
    app.add_option("DIR", arguments.folder, "The bake's output folder")
        ->required(!fs::exists(sibling_program("LICENSES.txt"), ignored));
}

/// Returns the exit code.
int run_command_line(int argc, char** argv, Diagnostics& problems) {
    Arguments arguments;
    std::string replay;
    std::string record_folder;
    std::string weather;
    CLI::App app("Plays a game that Orrery baked.", "orrery-play");
    app.set_version_flag("--version", "orrery-play " ORRERY_VERSION);
    add_folder_argument(app, arguments);
    app.add_option("--level", arguments.player.level, "Play this level, and not the campaign")->type_name("ID");
    CLI::Option* replay_option = app.add_option("--replay", replay, "Watch a recorded run")->type_name("FILE");
    app.add_option("--weather", weather, "Fly in this METAR report's weather, and not the level's own")
        ->type_name("REPORT")
        ->excludes(replay_option);
    using enum game::CameraMode;
    add_choice<game::CameraMode>(app, "--camera", {{"chase", Chase}, {"cockpit", Cockpit}, {"free", Free}},
                                 arguments.player.camera, "chase, cockpit or free [chase]");
    add_choice<gl::Quality>(
        app, "--quality", {{"low", gl::Quality::Low}, {"medium", gl::Quality::Medium}, {"high", gl::Quality::High}},
        arguments.quality, "low, medium or high [high, but low to play on a software renderer]");
    app.add_option("--record", record_folder, "Keep a replay of each run in this folder")->type_name("DIR");
    add_playtest_options(app, arguments, replay_option);
    app.add_option("--save", arguments.save, "Keep progress and options in this file [in the user's data folder]")
        ->type_name("FILE");
    CLI::Option* screenshot =
        app.add_option("--screenshot", arguments.screenshot, "Write one frame as PNG, and exit")->type_name("FILE");
    app.add_option("--tick", arguments.tick, "The tick after which the frame is taken, at 60 a second")
        ->type_name("N")
        ->check(CLI::Range(0, 10'000'000))
        ->needs(screenshot);
    app.add_flag("--verify", arguments.verifies, "Run the replay with no window, and print how it ends as JSON")
        ->needs(replay_option)
        ->excludes(screenshot)
        ->excludes("--take-over");
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    arguments.player.replay = to_path(replay);
    arguments.player.record_folder = to_path(record_folder);

    if (!weather.empty()) {
        arguments.player.weather = read_weather(weather, Reporter(problems, "--weather"));
    }
    if (!has_errors(problems)) {
        play(arguments, problems);
    }
    return has_errors(problems) ? 1 : 0;
}

} // namespace
} // namespace orrery::sdl

int main(int argc, char** argv) {
    orrery::Diagnostics problems;
    int exit_code = 1;
    try {
        exit_code = orrery::sdl::run_command_line(argc, argv, problems);
    } catch (const std::exception& error) {
        problems.push_back({.file = "orrery-play", .message = error.what()});
    }
    orrery::sdl::tell(problems, argc == 1);
    return exit_code;
}
