#include "editor/document/edits.h"
#include "editor/document/qt_text.h"
#include "formats/platform/process.h"
#include "pipeline/playtest/runs/live_run.h"
#include "pipeline/playtest/solve/itinerary.h"
#include "pipeline/playtest/solve/steering.h"
#include "tests/compare/comparison.h"
#include "tests/compare/timed_editor.h"
#include "tests/support/random_courses.h"

#include <QProcess>
#include <QSignalSpy>
#include <QTemporaryDir>

#include <numeric>

namespace orrery::bench {
namespace {

/// It makes straight for the goal, allows for nothing on the way, and slows down to land.
bool plain_pilot_wins(const pack::LevelView& level) {
    LiveRun run(level, {});
    const sim::Craft& ship = run.world().craft();
    const solve::Aim goal = solve::goals_of(run.world()).front();
    while (!run->is_over() && run->state().tick < 180 * sim::ticks_per_second) {
        const glm::dvec3 offset = goal.at - to_dvec3(ship.at);
        const double speed = std::clamp((glm::length(offset) - goal.radius - 30) / 2, 20.0, 130.0);
        const glm::dvec3 burn = (glm::normalize(offset) * speed - to_dvec3(ship.velocity)) * 3.0;
        const double turn_deg = solve::degrees_to_turn(ship, burn);
        run->step({.turn = solve::stick(turn_deg / 4),
                   .thrust = solve::stick(std::abs(turn_deg) < 20 ? glm::length(burn) / 150 : 0)});
    }
    return run->state().outcome == sim::Outcome::Won;
}

std::vector<Row> compare_pilots() {
    constexpr unsigned count = 100;
    const QTemporaryDir folder;
    const fs::path root = folder.path().toStdString();
    write_text(root / "orrery.yaml", "format: 1\nname: Courses\n");
    int plain_wins = 0;
    int wins = 0;
    int thorough_wins = 0;
    double ticks = 0;
    std::vector<double> seconds;
    for (unsigned seed = 0; seed < count; ++seed) {
        write_text(root / "levels/course.yaml", test::random_course(seed));
        Diagnostics problems;
        QElapsedTimer clock;
        clock.start();
        const solve::SolvedLevel solved =
            solve::solve_project(ProjectFiles(root), {.output = root / "solved"}, problems).at(0);
        seconds.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e9);
        wins += solved.direct ? 1 : 0;
        thorough_wins += solved.thorough ? 1 : 0;
        ticks += static_cast<double>(solved.ticks_simulated);
        plain_wins += plain_pilot_wins(*bake_for_play(ProjectFiles(root), "course", problems).value()) ? 1 : 0;
    }
    const double median_s = percentile(seconds, 0.5);
    return {{"Autopilot: random levels won, of 100", std::to_string(wins),
             fmt::format("Steering at the goal: {}", plain_wins), "98", wins >= 98},
            {"Autopilot: with every bonus", std::to_string(thorough_wins), "", ""},
            {"Autopilot: median time for both routes", fmt::format("{:.2f} s", median_s),
             fmt::format("Slowest: {:.1f} s", std::ranges::max(seconds)), "5 s", median_s < 5},
            {"Autopilot: ticks a second",
             fmt::format("{:.1f} million", ticks / std::reduce(seconds.begin(), seconds.end()) / 1e6), "", ""}};
}

double milliseconds_to_start_player(const fs::path& baked, const std::string& level) {
    QProcess game;
    QElapsedTimer clock;
    clock.start();
    game.start(editor::to_qt(sibling_program("orrery-play").string()),
               {editor::to_qt(baked.string()), "--announce", "--level", editor::to_qt(level)});
    game.waitForReadyRead();
    const auto elapsed_ms = static_cast<double>(clock.elapsed());
    game.terminate();
    game.waitForFinished();
    return elapsed_ms;
}

Row time_playtest(const fs::path& root, const std::string& level) {
    std::vector<double> from_editor_ms;
    std::vector<double> alone_ms;
    for (int run = 0; run < 5; ++run) {
        {
            TimedEditor editor;
            editor.window.open_project(root / "levels" / (level + ".yaml"));
            QSignalSpy shown(&editor.project().builder(), &editor::Builder::game_shown);
            TimedEditor::settle();
            TimedEditor::settle();
            editor.document().select({*editor.document().level()->key_of("start")});
            editor::move_selection(editor.document(), {1.0 + run, 0});
            from_editor_ms.push_back(milliseconds_for([&] {
                editor.press(Qt::Key_F5);
                if (!shown.wait(60'000)) {
                    throw std::runtime_error("the game did not start; it needs a display");
                }
            }));
        }
        alone_ms.push_back(milliseconds_to_start_player(root / ".orrery/play", level));
    }
    const double own_ms = percentile(from_editor_ms, 0.5);
    const double player_ms = percentile(alone_ms, 0.5);
    return {fmt::format("From an edit and F5 to a frame of {}", level), fmt::format("{:.0f} ms", own_ms),
            fmt::format("The player alone: {:.0f} ms", player_ms), "1 s, and 2 x",
            own_ms < std::min(1'000.0, 2 * player_ms)};
}

std::vector<Row> compare_playtests() {
    const QTemporaryDir folder;
    const fs::path root = folder.path().toStdString();
    fs::copy(ORRERY_SAMPLE, root, fs::copy_options::recursive);
    return {time_playtest(root, "two-moons"), time_playtest(root, "slingshot"),
            time_playtest(root, "skerry-sound")};
}

const bool is_pilot_comparison_registered = register_comparison("solve", compare_pilots);
const bool is_playtest_comparison_registered = register_comparison("playtest", compare_playtests);

} // namespace

} // namespace orrery::bench
