#include "runtime/desktop/frame_loop.h"
#include "runtime/desktop/png_file.h"

#include <CLI/CLI.hpp>

namespace orrery::desktop {
namespace {

struct Arguments {
    std::string folder;
    PlayerOptions player;
    std::string screenshot;
    std::uint32_t tick = 0;
};

void play(const Arguments& arguments, Diagnostics& problems) {
    const std::optional<BakedGame> game = BakedGame::open(arguments.folder, problems);
    if (!game) {
        return;
    }
    const std::unique_ptr<Player> player = Player::start(*game, arguments.player, problems);
    std::optional<gl::SpriteSheets> sheets = game->load_sprites(problems);
    if (!player || !sheets) {
        return;
    }
    Window window(game->title(), !arguments.screenshot.empty());
    if (arguments.screenshot.empty()) {
        play_in_window(*player, window, std::move(*sheets));
    } else {
        save_png(arguments.screenshot, take_screenshot(*player, arguments.tick, std::move(*sheets)), problems);
    }
    player->finish();
}

int run_command_line(int argc, char** argv) {
    Arguments arguments;
    std::string replay;
    std::string record_folder;
    CLI::App app("Plays a game that Orrery baked.", "orrery-play");
    app.set_version_flag("--version", "orrery-play " ORRERY_VERSION);
    app.add_option("DIR", arguments.folder, "The bake's output folder")->required();
    app.add_option("--level", arguments.player.level, "Play this level, and not the campaign")->type_name("ID");
    app.add_option("--replay", replay, "Watch a recorded run")->type_name("FILE");
    app.add_option("--record", record_folder, "Keep a replay of each run in this folder")->type_name("DIR");
    CLI::Option* screenshot =
        app.add_option("--screenshot", arguments.screenshot, "Write one frame as PNG, and exit")->type_name("FILE");
    app.add_option("--tick", arguments.tick, "The tick after which the frame is taken, at 60 a second")
        ->type_name("N")
        ->check(CLI::Range(0, 10'000'000))
        ->needs(screenshot);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    arguments.player.replay = replay;
    arguments.player.record_folder = record_folder;

    Diagnostics problems;
    play(arguments, problems);
    for (const Diagnostic& problem : problems) {
        fmt::print(stderr, "{}\n", to_string(problem));
    }
    return has_errors(problems) ? 1 : 0;
}

} // namespace
} // namespace orrery::desktop

int main(int argc, char** argv) {
    try {
        return orrery::desktop::run_command_line(argc, argv);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "orrery-play: error: %s\n", error.what());
        return 1;
    }
}
