#include "formats/platform/process.h"
#include "pipeline/bake/bake.h"
#include "pipeline/playtest/emulator/headless.h"
#include "tests/screenshots/shots.h"

namespace orrery::test {
namespace {

void run_or_throw(const std::string& program, const std::vector<std::string>& arguments) {
    if (const Finished finished = run(program, arguments); finished.exit_code != 0) {
        throw std::runtime_error(finished.err);
    }
}

fs::path replay_in(const fs::path& project, const std::string& name) {
    return project / "replays" / (name + ".replay");
}

Shots::mapped_type on_desktop(const std::string& sample, const std::string& replay, int tick) {
    return [=](const fs::path& picture) {
        const fs::path project = copy_of_sample(sample);
        run_or_throw(sibling_program("orrery"), {"bake", project});
        run_or_throw(sibling_program("orrery-play"),
                     {project / "baked", "--replay", replay_in(project, replay), "--quality", "high", "--tick",
                      std::to_string(tick), "--screenshot", picture});
    };
}

/// Films a disc until it prints one of its closing lines or its time is up, and keeps the picture at `seek`, which
/// is an option of FFmpeg's. mednafen's film has 8 x 2 dots for each pixel, with a border at each side.
void film(HeadlessRun played, const std::array<std::string, 2>& seek, const fs::path& picture) {
    const Scratch scratch;
    played.movie = scratch.path("film.mov");
    run_headless(played, Problems().report);
    run_or_throw("ffmpeg", {"-y", seek[0], seek[1], "-i", played.movie, "-frames:v", "1", "-vf",
                            "crop=2560:480:144:0,scale=640:480:flags=neighbor", picture});
}

/// `seconds` count from the console's start, so they include its loading.
Shots::mapped_type on_console(const std::string& sample, const std::string& level, const std::string& route,
                              int seconds) {
    return [=](const fs::path& picture) {
        const ProjectFiles files(copy_of_sample(sample));
        const Scratch out;
        BakeRequest request{.targets = {Target::Psx},
                            .levels = {level},
                            .output = out.path(),
                            .cache = default_cache_folder(files),
                            .disc = {.has_music = false}};
        if (!route.empty()) {
            request.disc.replay = read_bytes(replay_in(files.root(), level + "-" + route));
        }
        bake(files, request);
        const std::chrono::seconds enough(10 + 3 * seconds);
        film({.game = out.path("psx/game.cue"), .time = enough}, {"-ss", std::to_string(seconds)}, picture);
    };
}

void shoot_own_engine(const fs::path& picture) {
    const fs::path project = copy_of_sample("own-engine");
    run_or_throw("make", {"-C", project / "program", "ORRERY=" + sibling_program("orrery").string(),
                          "DEFINES=-DDEMO_TICKS=60"});
    film({.game = project / "baked/psx/game.cue", .closing_lines = {"A moon"}}, {"-sseof", "-0.9"}, picture);
}

void shoot_gravity(const fs::path& picture) {
    run_or_throw(sibling_program("orrery"),
                 {"gravity", sample_project() / "levels/cinder-field.yaml", "-o", picture});
}

} // namespace

Shots game_shots() {
    return {{"orbit", on_desktop("campaign", "the-lure-thorough", 1'100)},
            {"surface", on_desktop("campaign", "skerry-sound-direct", 882)},
            {"runway", on_desktop("campaign", "glass-fjord-direct", 7'250)},
            {"cave", on_desktop("caves", "old-mine-thorough", 540)},
            {"own-game", on_desktop("recipes", "reactor-direct", 1'080)},
            {"full-fathom", on_desktop("full-fathom", "stinging-garden-thorough", 3'378)},
            {"console-title", on_console("campaign", "first-light", "", 12)},
            {"console-orbit", on_console("campaign", "the-snuffer", "direct", 18)},
            {"console-surface", on_console("campaign", "skerry-sound", "direct", 24)},
            {"console-full-fathom", on_console("full-fathom", "little-bell", "direct", 20)},
            {"own-engine", shoot_own_engine},
            {"gravity", shoot_gravity}};
}

} // namespace orrery::test
