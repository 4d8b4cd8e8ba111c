#include "formats/media/png.h"
#include "tests/editor/editor_driver.h"
#include "tests/support/flying.h"
#include "tests/support/pictures.h"

#include <QAbstractSpinBox>
#include <QSignalSpy>
#include <QStatusBar>

namespace orrery::test {

class LivePlayTest : public QObject {
    Q_OBJECT

    static constexpr int patience_ms = 60'000;

    static std::map<std::string, std::string> course(const std::string& more = "") {
        return {{"levels/a.yaml", orbit_level("{id: s, type: start, at: [1000, 1000], heading: 90}, "
                                              "{id: p, type: planet, at: [1000, 1200], radius: 60, gravity: 0}, "
                                              "{id: g, type: planet, at: [200, 1800], gravity: 0, goal: true}" +
                                              more)}};
    }

    static editor::LiveGame& game_of(OpenProject& editor) { return editor->project().playtesting().live().game(); }

    static void play(OpenProject& editor) {
        editor->press(Qt::Key_F5);
        QTRY_VERIFY_WITH_TIMEOUT(game_of(editor).status().tick > 5, patience_ms);
    }

    /// Returns once no more frames come.
    static void settle(OpenProject& editor) {
        QSignalSpy shown(&game_of(editor), &editor::LiveGame::frame_shown);
        for (int wait_ms = 2'000; shown.wait(wait_ms); wait_ms = 300) {
        }
    }

    /// What the game drew at a place in the level, with nothing of the editor's over it.
    static QColor drawn_at(OpenProject& editor, QPointF at) {
        const QImage around =
            editor->canvas().game()->image.copy(QRect(editor->to_screen(at) - QPoint(8, 8), QSize(16, 16)));
        return around.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0);
    }

    static QString live_process() {
        return QString::fromStdString(
                   run("pgrep", {"--parent", std::to_string(QCoreApplication::applicationPid()), "orrery-live"})
                       .out)
            .trimmed();
    }

private Q_SLOTS:
    void keys_fly_the_ship_and_the_run_is_paused_stepped_wound_back_and_kept() {
        OpenProject editor(course());
        const editor::LiveGame& game = game_of(editor);
        editor->click({1'000, 1'200});
        QApplication::processEvents();
        const QPointF centre = editor->canvas().viewport().centre;
        play(editor);
        QTest::keyPress(editor->window.windowHandle(), Qt::Key_W); // Otherwise the wormhole's tool.
        QTRY_VERIFY_WITH_TIMEOUT(game.status().craft_at.x > 1'030, patience_ms);
        QTest::keyRelease(editor->window.windowHandle(), Qt::Key_W);
        editor->press(Qt::Key_Left);
        QVERIFY(!editor->document().is_modified() && editor->project().tools().object_tools().front()->isChecked());

        editor->press(Qt::Key_F9);
        settle(editor);
        const live::Answer paused = game.status();
        editor->press(Qt::Key_Comma);
        editor->press(Qt::Key_Comma);
        QTRY_COMPARE(game.status().tick, paused.tick - 2);
        QVERIFY(game.status().craft_at.x < paused.craft_at.x);
        editor->press(Qt::Key_Period);
        QTRY_COMPARE(game.status().tick, paused.tick - 1);
        editor->press(Qt::Key_Period);
        QTRY_VERIFY(game.status().craft_at == paused.craft_at);
        editor->press(Qt::Key_Period);
        QTRY_COMPARE(game.status().last_tick, paused.tick + 1);

        editor->press(Qt::Key_F9);
        editor->press(Qt::Key_Escape);
        QVERIFY(!game.is_playing() && !editor->canvas().game());
        QVERIFY(editor->canvas().is_fitted() && editor->canvas().viewport().centre == centre);
        QTRY_COMPARE_WITH_TIMEOUT(files_under(editor.path(".orrery/playtests"), ".replay").size(), 1, patience_ms);
        const Json replayed = run_orrery({"replay", editor.path(),
                                          files_under(editor.path(".orrery/playtests"), ".replay").at(0), "--json"})
                                  .json();
        QVERIFY(replayed["ok"] == true && replayed["stale"] == false && replayed["ticks"] > paused.tick);
    }

    void a_planet_is_dragged_in_the_running_game_and_the_run_then_proves_nothing() {
        OpenProject editor(course());
        const editor::LiveGame& game = game_of(editor);
        play(editor);
        QVERIFY(drawn_at(editor, {1'000, 1'200}).value() > 60 && drawn_at(editor, {1'250, 1'100}).value() < 60);
        editor->drag({1'000, 1'200}, {1'250, 1'100}, Qt::LeftButton,
                     [&] { QTRY_VERIFY_WITH_TIMEOUT(drawn_at(editor, {1'250, 1'100}).value() > 60, patience_ms); });
        QVERIFY(game.status().is_edited && !game.is_paused() && game.is_following());
        VERIFY_CONTAINS(editor->find<QLabel>("run news").text().toStdString(), "proves no win");
        const std::uint32_t edited_by = game.status().tick;
        QTRY_VERIFY_WITH_TIMEOUT(game.status().tick > edited_by + 10, patience_ms);

        // Zoomed out, the game draws all of the level where the editor has it.
        editor->press(Qt::Key_0, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(editor->canvas().game()->viewpoint == editor->canvas().viewpoint(), patience_ms);
        QTRY_VERIFY(!game.is_following());
        QTRY_VERIFY(editor->canvas().game()->viewpoint.units_per_px > 2);
        QVERIFY(drawn_at(editor, {200, 1'800}).value() > 60);
        QVERIFY(drawn_at(editor, {1'250, 1'100}).value() > 60);

        editor->press(Qt::Key_F4);
        QTRY_COMPARE_WITH_TIMEOUT(files_under(editor.path(".orrery/playtests"), ".replay").size(), 1, patience_ms);
        QVERIFY(run_orrery({"replay", editor.path(), files_under(editor.path(".orrery/playtests"), ".replay").at(0),
                            "--json"})
                    .json()["ticks"] <= edited_by);
    }

    void a_mistake_keeps_the_last_good_level_and_a_saved_sprite_is_taken_in() {
        const auto square = [](std::uint32_t colour) {
            return std::string(as_text(encode_png(Image({16, 16}, Rgba::hex(colour)))));
        };
        auto files = course(", {id: box, type: prop, at: [800, 900], sprite: box, radius: 50}");
        files["sprites/box.png"] = square(0xFF0000);
        OpenProject editor(files);
        const editor::LiveGame& game = game_of(editor);
        play(editor);
        QVERIFY(drawn_at(editor, {800, 900}).red() > 200);
        editor.write("sprites/box.png", square(0x00FF00));
        QTRY_VERIFY_WITH_TIMEOUT(drawn_at(editor, {800, 900}).green() > 200, patience_ms);
        QVERIFY(!game.status().is_edited && game.status().tick > 6);

        editor.write("levels/a.yaml",
                     course(", {id: t, type: trigger, at: [9, 9], if: nothing > 1}").begin()->second);
        QTRY_VERIFY_WITH_TIMEOUT(game.trouble().contains("nothing"), patience_ms);
        QVERIFY(game.is_playing() && drawn_at(editor, {800, 900}).green() > 200);
        editor->press(Qt::Key_F5);
        QTRY_VERIFY_WITH_TIMEOUT(editor->project().statusBar()->currentMessage().contains("nothing"), patience_ms);
        QVERIFY(!game.is_playing());
    }

    void a_crash_of_the_game_costs_no_work_and_the_next_one_starts() {
        OpenProject editor(course());
        editor->drag({1'000, 1'200}, {1'000, 1'600});
        play(editor);
        bool was_told = false;
        editor->when_asked([&](QDialog& dialog) { was_told = dialog.close(); });
        run("kill", {"-SEGV", live_process().toStdString()});
        QTRY_VERIFY_WITH_TIMEOUT(was_told, patience_ms);
        QVERIFY(!game_of(editor).is_playing() && editor->document().is_modified() &&
                editor->object("p").pair(key::at).y > 1'590);
        editor->trigger("play");
        QTRY_VERIFY_WITH_TIMEOUT(game_of(editor).status().tick > 5, patience_ms);
    }

    void a_surface_level_runs_in_the_3d_view_and_takes_in_its_weather() {
        OpenProject editor(
            {{"levels/a.yaml", surface_level("{id: s, type: start, at: [2000, 9000], altitude: 900, heading: 90}, "
                                             "{id: g, type: gate, at: [19000, 2000], altitude: 900}")}});
        const editor::LiveGame& game = game_of(editor);
        play(editor);
        QVERIFY(editor->scene().isVisible());
        QVERIFY(glm::distance(editor->scene().camera().eye_m, game.status().craft_at) < 50);
        editor->press(Qt::Key_F9);
        settle(editor);
        const auto mean = [&] {
            return editor->scene()
                .game()
                ->image.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                .pixelColor(0, 0);
        };
        const QColor by_day = mean();
        const live::Answer paused = game.status();
        editor->enter("time_of_day", "1");
        QTRY_VERIFY_WITH_TIMEOUT(mean().value() < by_day.value() / 2, patience_ms);
        QVERIFY(game.status().tick == paused.tick && game.status().craft_at == paused.craft_at);

        editor->project().docks().show(*editor->project().docks().weather);
        editor->click_on(*editor->find<QAbstractSpinBox>("wind").findChild<QLineEdit*>());
        editor->press(Qt::Key_A, Qt::ControlModifier);
        editor->type("25");
        editor->press(Qt::Key_Return);
        QVERIFY(editor->scene().hasFocus() &&
                editor->level().settings.text(key::weather).find("VRB") == std::string::npos);
        QTRY_VERIFY_WITH_TIMEOUT(game.status().is_edited, patience_ms);
        editor->trigger("stop");
        QVERIFY(editor->canvas().isVisible());
    }

    void a_stroke_shows_in_the_game_before_it_ends_and_escape_takes_it_out() {
        const std::string plain(as_text(heightmap_png({65, 65}, [](int /*x*/, int /*y*/) { return 1'000; })));
        OpenProject editor(
            {{"terrain/plain.png", plain},
             {"levels/a.yaml", surface_level("{id: s, type: start, at: [6000, 9000], altitude: 900, heading: 90}, "
                                             "{id: t, type: terrain, at: [10000, 10000], heightmap: plain}, "
                                             "{id: g, type: gate, at: [19000, 2000], altitude: 900}")}});
        const editor::LiveGame& game = game_of(editor);
        play(editor);
        editor->press(Qt::Key_F9);
        editor->press(Qt::Key_1);
        editor->drag({9'000, 8'800}, {9'000, 9'200}, Qt::LeftButton, [&] {
            QTRY_VERIFY_WITH_TIMEOUT(game.status().is_edited, patience_ms);
            editor->press(Qt::Key_Escape);
            QTRY_VERIFY_WITH_TIMEOUT(!game.status().is_edited, patience_ms);
        });
        QVERIFY(game.is_playing() && !editor->document().is_modified());
    }
};

ORRERY_TEST(LivePlayTest)

} // namespace orrery::test

#include "live_play_test.moc"
