#include "editor/document/edits.h"
#include "editor/document/qt_text.h"
#include "pipeline/playtest/runs/live_run.h"
#include "pipeline/playtest/solve/itinerary.h"
#include "pipeline/playtest/solve/steering.h"
#include "tests/compare/comparison.h"
#include "tests/compare/timed_editor.h"
#include "tests/support/random_courses.h"

#include <QSignalSpy>
#include <QTemporaryDir>

#include <numeric>
#include <random>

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

/// Times `work`, up to the painting of the first frame, or of the first with an edit in it.
double milliseconds_to_frame(TimedEditor& editor, const std::function<void()>& work, bool needs_edit) {
    QSignalSpy shown(&editor.project().playtesting().live().game(), &editor::LiveGame::frame_shown);
    return milliseconds_for([&] {
        work();
        while (shown.isEmpty() || (needs_edit && !shown.back().front().toBool())) {
            if (!shown.wait(60'000)) {
                throw std::runtime_error("the game did not start; it needs a display");
            }
        }
    });
}

using Edit = std::function<void(TimedEditor&, int round)>;

Edit moving(Trait trait) {
    return [trait](TimedEditor& editor, int round) {
        const Level& level = editor.document().level().value();
        editor.document().select({level.key_of(level.all(trait).back()->text(key::id)).value()});
        editor::move_selection(editor.document(), {round % 2 == 0 ? 9.0 : -8.0, 0});
    };
}

/// One dab of the raising brush, in the middle of the 3D view.
void sculpt(TimedEditor& editor, int /*round*/) {
    editor::LevelView* const view = editor.project().level_view();
    editor.project().tools().brushes().front()->trigger();
    QTest::mouseClick(view, Qt::LeftButton, {}, {view->width() / 2, view->height() * 9 / 10});
}

std::vector<Row> time_playtest(const fs::path& root, const std::string& level,
                               const std::vector<std::pair<std::string, Edit>>& edits) {
    constexpr int rounds = 7;
    TimedEditor editor;
    editor.window.resize(1'366, 768);
    editor.window.open_project(root / "levels" / (level + ".yaml"));
    editor::LiveGame& game = editor.project().playtesting().live().game();
    QSignalSpy in_window(&editor.project().builder(), &editor::Builder::game_shown);
    const auto play_in_window = [&] {
        editor.project().playtesting().play_in_window();
        in_window.wait(120'000);
    };
    QApplication::processEvents(); // The window takes keys once it is active.
    const double cold_ms = milliseconds_to_frame(editor, [&] { editor.press(Qt::Key_F5); }, false);
    std::vector<double> window_ms;
    std::vector<double> start_ms;
    std::vector<std::vector<double>> edit_ms(edits.size());
    for (int round = 0; round < rounds; ++round) {
        game.stop();
        edits.front().second(editor, round);
        window_ms.push_back(milliseconds_for(play_in_window));
        editor.project().builder().stop_game();
        TimedEditor::settle();
        edits.front().second(editor, round);
        start_ms.push_back(milliseconds_to_frame(editor, [&] { editor.press(Qt::Key_F5); }, false));
        for (std::size_t index = 0; index < edits.size(); ++index) {
            QTest::qWait(1'200);
            edit_ms[index].push_back(
                milliseconds_to_frame(editor, [&] { edits[index].second(editor, round); }, true));
        }
        editor.project().tools().reset();
    }
    const double old_ms = percentile(window_ms, 0.5);
    const auto row = [old_ms](const std::string& measure, const std::vector<double>& times_ms, int parts) {
        const double own_ms = percentile(times_ms, 0.5);
        return Row{measure, fmt::format("{:.0f} ms", own_ms), fmt::format("In a window: {:.0f} ms", old_ms),
                   fmt::format("1/{}", parts), own_ms * parts <= old_ms};
    };
    std::vector<Row> rows{row(fmt::format("From F5 to a frame of {}", level), start_ms, 3),
                          {"The same, as soon as the project is open", fmt::format("{:.0f} ms", cold_ms), "", ""}};
    for (std::size_t index = 0; index < edits.size(); ++index) {
        rows.push_back(
            row(fmt::format("From {} to the running game's frame", edits[index].first), edit_ms[index], 10));
    }
    return rows;
}

/// Planets on a shaken grid, 4,096 px a side.
std::string crowded_level(int planets) {
    constexpr int columns = 45;
    constexpr int pitch_px = 88;
    std::mt19937 random(1);
    std::string text =
        "format: 1\nkind: orbit\nsize: [4096, 4096]\ntargets: [desktop]\nobjects:\n"
        "  - {id: start, type: start, at: [2036, 2036]}\n  - {id: lamp, type: beacon, at: [60, 60]}\n";
    for (int index = 0; index < planets; ++index) {
        text += fmt::format("  - {{id: p{}, type: planet, at: [{}, {}], radius: {}, gravity: 2{}}}\n", index,
                            135 + index % columns * pitch_px + random() % 16,
                            135 + index / columns * pitch_px + random() % 16, 10 + random() % 10,
                            index == 0 ? ", goal: true" : "");
    }
    return text;
}

std::vector<Row> compare_playtests() {
    const QTemporaryDir folder;
    const fs::path root = folder.path().toStdString();
    fs::copy(ORRERY_SAMPLE, root, fs::copy_options::recursive);
    write_text(root / "levels/2000-planets.yaml", crowded_level(2'000));
    bake(ProjectFiles(root), {.output = root / "baked", .cache = default_cache_folder(ProjectFiles(root))});
    std::vector<Row> rows =
        time_playtest(root, "bone-dunes", {{"a beacon's move", moving(Trait::Lamp)}, {"a dab of a brush", sculpt}});
    for (const char* level : {"the-gauntlet", "2000-planets"}) {
        std::ranges::move(
            time_playtest(root, level,
                          {{"a beacon's move", moving(Trait::Lamp)}, {"a planet's move", moving(Trait::Gravity)}}),
            std::back_inserter(rows));
    }
    return rows;
}

const bool is_pilot_comparison_registered = register_comparison("solve", compare_pilots);
const bool is_playtest_comparison_registered = register_comparison("playtest", compare_playtests);

} // namespace

} // namespace orrery::bench
