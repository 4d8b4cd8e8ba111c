#include "tests/compare/comparison.h"
#include "tests/compare/large_levels.h"
#include "tests/compare/timed_editor.h"

#include <QStandardPaths>
#include <QTemporaryDir>

#include <random>

namespace orrery::bench {
namespace {

constexpr int crowd = 10'000;

/// The same objects as a project and as Tiled's `map.tmx`. The first 200 are planets.
void write_crowded_level(const fs::path& root, int objects, int side_px) {
    std::string yaml = fmt::format(
        "format: 1\nkind: orbit\nsize: [{0}, {0}]\nobjects:\n  - {{id: start, type: start, at: [2, 2]}}\n",
        side_px);
    std::string tmx =
        R"(<map version="1.8" orientation="orthogonal" width="128" height="128" tilewidth="64" tileheight="64"><objectgroup id="1">)";
    std::mt19937 random(1);
    for (int index = 0; index < objects; ++index) {
        const auto x = 100 + random() % (side_px - 200);
        const auto y = 100 + random() % (side_px - 200);
        const char* const type = index < 200 ? "planet" : std::array{"prop", "prop", "beacon", "enemy"}[index % 4];
        const char* const field = index < 200 ? "radius" : index % 4 == 2 ? "reach" : "heading";
        const auto value = 16 + random() % 32;
        yaml += fmt::format("  - {{id: o{}, type: {}, at: [{}, {}], {}: {}{}}}\n", index, type, x, y, field, value,
                            index == 0 ? ", goal: true" : "");
        tmx += fmt::format(
            R"(<object id="{}" name="o{}" type="{}" x="{}" y="{}"><properties><property name="{}" type="int" value="{}"/></properties></object>)",
            index + 1, index, type, x, y, field, value);
    }
    write_text(root / "orrery.yaml", "format: 1\nname: Crowd\n");
    write_text(root / "levels/crowd.yaml", yaml);
    write_text(root / "map.tmx", tmx + "</objectgroup></map>");
}

/// A move of the mouse each 60th of a second, each with its frame.
std::vector<double> drag_frames_ms(editor::Canvas& canvas, QPointF from, Qt::MouseButton button) {
    const QPoint start = canvas.viewport().to_screen(from).toPoint();
    std::vector<double> frames_ms;
    QTest::mousePress(&canvas, button, {}, start);
    for (int step = 5; step < 125; ++step) {
        frames_ms.push_back(
            milliseconds_for([&] { QTest::mouseMove(&canvas, start + QPoint(step, step / 2), 0); }));
        QThread::msleep(std::max(0, 16 - static_cast<int>(frames_ms.back())));
    }
    QTest::mouseRelease(&canvas, button, {}, start);
    TimedEditor::settle();
    return frames_ms;
}

Row time_drag(const std::string& measure, editor::Canvas& canvas, QPointF from, Qt::MouseButton button) {
    const std::vector<double> frames_ms = drag_frames_ms(canvas, from, button);
    const double slow_ms = percentile(frames_ms, 0.95);
    return {measure, fmt::format("{:.1f} ms", slow_ms),
            fmt::format("Median: {:.1f} ms", percentile(frames_ms, 0.5)), "16 ms", slow_ms < 16};
}

QPointF place_of(const editor::Document& document, const std::string& id) {
    return editor::to_qpoint(document.level()->objects.at(*document.level()->key_of(id)).pair(key::at));
}

double time_open_and_save(const TimedEditor& editor) {
    editor.project().tabs().close_tab(0);
    TimedEditor::settle();
    const double open_ms = milliseconds_for([&] { editor.project().tabs().open("levels/crowd.yaml"); });
    editor.document().select({*editor.document().level()->key_of("o999")});
    editor.press(Qt::Key_Right);
    const double save_ms = milliseconds_for([&] { editor.project().save(); });
    TimedEditor::settle();
    return open_ms + save_ms;
}

/// The three take turns, so that a change in the machine's speed falls on all alike.
std::vector<Row> time_files(TimedEditor& editor, const fs::path& root) {
    const bool has_tiled = !QStandardPaths::findExecutable("tiled").isEmpty();
    const std::vector<std::string> tiled{"tiled", "--export-map", "json", root / "map.tmx", root / "map.json"};
    const fs::path unopened = root.string() + "-unopened";
    fs::copy(root, unopened, fs::copy_options::recursive);
    editor.window.open_project(root);

    std::vector<double> editor_runs_ms;
    std::vector<double> check_runs_ms;
    std::vector<double> tiled_runs_ms;
    for (int run = 0; run < 9; ++run) {
        editor_runs_ms.push_back(time_open_and_save(editor));
        tiled_runs_ms.push_back(has_tiled ? 1'000 * run_timed(tiled).seconds : 0);
        fs::remove_all(unopened / ".orrery");
        check_runs_ms.push_back(1'000 * run_timed({orrery_program(), "check", unopened}).seconds);
    }
    const double tiled_ms = percentile(tiled_runs_ms, 0.5);
    const auto row = [&](const std::string& measure, double own_ms) {
        return Row{measure, fmt::format("{:.0f} ms", own_ms),
                   has_tiled ? fmt::format("Tiled: {:.0f} ms", tiled_ms) : "Tiled is not installed",
                   has_tiled ? "No slower" : "", !has_tiled || own_ms <= tiled_ms};
    };
    return {row("10,000 objects: open, show and save", percentile(editor_runs_ms, 0.5)),
            row("10,000 objects: `orrery check`, no cache", percentile(check_runs_ms, 0.5))};
}

std::vector<Row> time_deletion(const TimedEditor& editor) {
    editor::Selection doomed;
    for (int index = 0; index < crowd; index += 10) {
        doomed.insert(*editor.document().level()->key_of(fmt::format("o{}", index)));
    }
    editor.document().select(doomed);
    const double delete_ms = milliseconds_for([&] { editor.press(Qt::Key_Delete); });
    if (editor.document().level()->objects.size() != crowd + 1 - doomed.size()) {
        throw std::runtime_error("the editor deleted nothing");
    }
    const double undo_ms = milliseconds_for([&] { editor.press(Qt::Key_Z, Qt::ControlModifier); });
    return {{"10,000 objects: delete 1,000", fmt::format("{:.0f} ms", delete_ms), "", "100 ms", delete_ms < 100},
            {"10,000 objects: undo that", fmt::format("{:.0f} ms", undo_ms), "", "100 ms", undo_ms < 100}};
}

/// From a planet's move until the overlay shows it.
Row time_overlay(const TimedEditor& editor) {
    std::vector<double> delays_ms(20);
    std::ranges::generate(delays_ms, [&] {
        return milliseconds_for([&] {
            editor.press(Qt::Key_Right, Qt::ShiftModifier);
            editor.canvas().repaint();
            while (!editor.canvas().gravity().is_current()) {
                QApplication::processEvents(QEventLoop::WaitForMoreEvents);
            }
        });
    });
    return {"200 planets: the overlay catches up", fmt::format("{:.0f} ms", percentile(delays_ms, 0.5)), "", ""};
}

/// The median frame of a drag of one point. The cave is left open and selected.
double time_point_drag(TimedEditor& editor, const fs::path& root, int points) {
    write_cave(root, points);
    editor.window.open_project(root);
    editor.document().select({*editor.document().level()->key_of("cave")});
    TimedEditor::settle();
    const std::vector<double> frames_ms = drag_frames_ms(editor.canvas(), {3'800, 1'500}, Qt::LeftButton);
    if (editor.document().history().undoText() != "Move points of wall") {
        throw std::runtime_error("the editor moved no point");
    }
    editor.project().save();
    return percentile(frames_ms, 0.5);
}

std::vector<Row> time_caves(TimedEditor& editor, const fs::path& root) {
    const double small_ms = time_point_drag(editor, root / "small-cave", 20);
    const double large_ms = time_point_drag(editor, root / "large-cave", 20'000);
    const std::vector<double> pan_ms = drag_frames_ms(editor.canvas(), {2'000, 1'500}, Qt::MiddleButton);
    editor.canvas().setFocus();
    editor.press(Qt::Key_A, Qt::ControlModifier);
    editor.press(Qt::Key_Right);
    const double save_ms = milliseconds_for([&] { editor.project().save(); });
    return {
        {"A cave of 20,000 points: a frame of dragging one", fmt::format("{:.1f} ms", large_ms),
         fmt::format("20 points: {:.1f} ms", small_ms), "2 times", large_ms <= 2 * small_ms},
        {"A cave of 20,000 points: a frame of panning", fmt::format("{:.1f} ms", percentile(pan_ms, 0.5)), "", ""},
        {"A cave of 20,000 points: save after moving them all", fmt::format("{:.0f} ms", save_ms), "", ""}};
}

std::vector<Row> compare_editors() {
    const QTemporaryDir folder;
    const fs::path root = folder.path().toStdString();
    write_crowded_level(root / "crowd", crowd, 8'192);
    write_crowded_level(root / "planets", 200, 4'096);
    TimedEditor editor;
    std::vector<Row> rows = time_files(editor, root / "crowd");
    rows.push_back(
        time_drag("10,000 objects: a frame of panning", editor.canvas(), {4'000, 4'000}, Qt::MiddleButton));
    editor.canvas().zoom_to_fit();
    rows.push_back(time_drag("10,000 objects: a frame of dragging", editor.canvas(),
                             place_of(editor.document(), "o999"), Qt::LeftButton));
    std::ranges::move(time_deletion(editor), std::back_inserter(rows));

    editor.project().save();
    editor.window.open_project(root / "planets");
    TimedEditor::settle();
    rows.push_back(time_drag("200 planets: a frame of dragging one", editor.canvas(),
                             place_of(editor.document(), "o7"), Qt::LeftButton));
    rows.push_back(time_overlay(editor));
    editor.project().save();
    std::ranges::move(time_caves(editor, root), std::back_inserter(rows));
    return rows;
}

/// Each drag starts in the middle of a search, as the level is too crowded to be won quickly.
std::vector<Row> compare_verdicts() {
    const QTemporaryDir folder;
    const fs::path root = folder.path().toStdString();
    write_crowded_level(root / "crowd", 1'000, 4'096);
    TimedEditor editor;
    editor.window.open_project(root / "crowd");
    editor::Verdicts& verdicts = editor.project().playtesting().verdicts();
    std::array<std::vector<double>, 2> frames_ms;
    for (int turn = 0; turn < 6; ++turn) {
        const bool is_on = turn % 2 == 1;
        verdicts.set_enabled(is_on);
        TimedEditor::settle();
        if (verdicts.is_working() != is_on) {
            throw std::runtime_error("the autopilot is not at work");
        }
        std::ranges::move(drag_frames_ms(editor.canvas(), place_of(editor.document(), "o7"), Qt::LeftButton),
                          std::back_inserter(frames_ms[is_on ? 1 : 0]));
    }
    editor.project().save();
    const auto row = [&](const std::string& which, double share) {
        const double on_ms = percentile(frames_ms[1], share);
        return Row{"1,000 objects, with verdicts: " + which + " of dragging", fmt::format("{:.1f} ms", on_ms),
                   fmt::format("Turned off: {:.1f} ms", percentile(frames_ms[0], share)), "16 ms", on_ms < 16};
    };
    return {row("the median frame", 0.5), row("a slow frame", 0.95)};
}

const bool is_verdict_comparison_registered = register_comparison("verdict", compare_verdicts);
const bool is_editor_comparison_registered = register_comparison("editor", compare_editors);

} // namespace

} // namespace orrery::bench
