#include "tests/editor/editor_driver.h"
#include "tests/support/flying.h"

#include <QAbstractSpinBox>
#include <QInputDialog>
#include <QProcess>
#include <QSignalSpy>

namespace orrery::test {

class PlaytestTest : public QObject {
    Q_OBJECT

    static std::map<std::string, std::string> course() {
        return {{"levels/a.yaml",
                 orbit_level(
                     "{id: s, type: start, at: [200, 300], heading: 90}, {id: b, type: beacon, at: [1500, 300]}, "
                     "{id: g, type: planet, at: [900, 1500], goal: true}")}};
    }

    static QTreeWidget& runs_in(OpenProject& editor) { return *editor->window.findChild<QTreeWidget*>("runs"); }

    static void choose_run(OpenProject& editor, int row) {
        const QTreeWidget& list = runs_in(editor);
        QApplication::processEvents();
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualItemRect(list.topLevelItem(row)).center());
    }

    /// The game that the editor has started.
    static QString game_id(OpenProject& editor) {
        return QString::fromStdString(run("pgrep", {"--full", "orrery-play " + editor.path().string()}).out)
            .trimmed();
    }

    static void solve(OpenProject& editor) {
        editor->press(Qt::Key_F6);
        QTRY_COMPARE_WITH_TIMEOUT(runs_in(editor).topLevelItemCount(), 2, 120'000);
    }

private Q_SLOTS:
    void the_console_button_boots_a_disc_in_the_chosen_emulator() {
        OpenProject editor(course());
        editor->when_asked([&](QDialog& dialog) {
            dialog.findChild<QLineEdit*>()->setText(QString("cp {} \"%1\"").arg(editor.path("booted").c_str()));
            dialog.accept();
        });
        editor->trigger("emulator");
        editor->press(Qt::Key_F8);
        QTRY_VERIFY_WITH_TIMEOUT(fs::exists(editor.path("booted")), 120'000);
        QTRY_VERIFY(editor.on_disk("booted").starts_with("FILE \"game.bin\""));
    }

    void a_run_from_the_cursor_comes_back_and_is_graded_and_kept() {
        OpenProject editor(course());
        editor->when_asked([](QDialog& dialog) {
            QTest::keyClick(dialog.findChild<QAbstractSpinBox*>("tank"), Qt::Key_Up);
            dialog.accept();
        });
        editor->trigger("loadout");
        QTest::mouseMove(editor->window.windowHandle(),
                         editor->canvas().mapTo(&editor->window, editor->to_screen({900, 1'425})));
        editor->press(Qt::Key_F5, Qt::ShiftModifier);
        QTRY_VERIFY_WITH_TIMEOUT(editor->canvas().runs().chosen != nullptr, 120'000);
        const pack::StartConditions start = editor->canvas().runs().chosen->stored.recording.header.start;
        VERIFY_NEAR(to_double(start.place.at.y), 1'425, 4);
        QCOMPARE(start.loadout[pack::System::Tank], 1);

        editor->project().docks().show(*editor->project().docks().runs);
        QTest::keyClicks(&editor->find<QLineEdit>("tester"), "Ace");
        auto& enjoyment = editor->find<editor::GradeBar>("enjoyment");
        for (const int grade : {7, 7, 1}) {
            QTest::mouseClick(&enjoyment, Qt::LeftButton, {}, enjoyment.cell_of(grade).center());
        }
        editor->click_button("pin note");
        editor->when_asked([](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), "Empty here");
            dialog.accept();
        });
        editor->click({1'500, 1'000});
        QTRY_COMPARE(editor->canvas().runs().notes.size(), 1);
        editor->click_button("keep run");
        QVERIFY(files_under(editor.path("replays")).size() == 1 &&
                files_under(editor.path(".orrery/playtests")).empty());

        editor->press(Qt::Key_F7);
        editor->find<QDialog>().findChild<QTabWidget*>()->setCurrentIndex(1);
        QTRY_COMPARE_WITH_TIMEOUT(editor->find<QTreeWidget>("grades").topLevelItemCount(), 4, 60'000);
        editor->answer_with_file(editor.path("grades.csv"));
        editor->click_button("export grades");
        VERIFY_CONTAINS(editor.on_disk("grades.csv"), "a,Ace,1,,,1.0,,\"[1");
    }

    void a_crash_of_the_games_window_costs_no_work() {
        OpenProject editor(course());
        editor->drag({1'500, 300}, {1'500, 600});
        const QSignalSpy shown(&editor->project().builder(), &editor::Builder::game_shown);
        editor->press(Qt::Key_F5, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_COMPARE_WITH_TIMEOUT(shown.count(), 1, 120'000);
        bool was_told = false;
        editor->when_asked([&](QDialog& dialog) { was_told = dialog.close(); });
        run("kill", {"-KILL", game_id(editor).toStdString()});
        QTRY_VERIFY_WITH_TIMEOUT(was_told, 60'000);
        QVERIFY(editor->document().is_modified() && editor->object("b").pair(key::at).y > 590);
    }

    void the_autopilots_run_is_drawn_scrubbed_and_taken_over() {
        OpenProject editor(course());
        solve(editor);
        QTRY_VERIFY_WITH_TIMEOUT(editor->canvas().runs().chosen != nullptr, 60'000);
        editor->click_button("hide run");
        const QImage bare = editor->canvas().grab().toImage();
        choose_run(editor, 1);
        const Trace trace = editor->canvas().runs().chosen->trace; // The runs may be traced again at any time.
        QCOMPARE(std::ranges::count(trace.marks, Trace::Mark::Kind::Beacon, &Trace::Mark::kind), 1);
        const QPoint on_path = editor->to_screen({trace.samples[150].at.x, trace.samples[150].at.y});
        QVERIFY(editor->canvas().grab().toImage().pixelColor(on_path).value() >
                bare.pixelColor(on_path).value() + 60);

        auto& scrubber = editor->find<QSlider>("scrubber");
        for (const Qt::Key key : {Qt::Key_Home, Qt::Key_PageUp, Qt::Key_PageUp, Qt::Key_PageUp, Qt::Key_PageUp,
                                  Qt::Key_PageUp, Qt::Key_Left}) {
            QTest::keyClick(&scrubber, key);
        }
        QVERIFY(glm::vec3(to_dvec3(editor->canvas().runs().moment->world().craft().at)) == trace.samples[299].at);
        const editor::LiveGame& game = editor->project().playtesting().live().game();
        editor->click_button("take over");
        QTRY_COMPARE_WITH_TIMEOUT(game.status().tick, 299, 120'000);
        QVERIFY(game.is_paused() && glm::vec3(game.status().craft_at) == trace.samples[299].at);
        editor->trigger("stop");

        editor->click_button("hide run");
        editor->click_button("heat map");
        QVERIFY(editor->canvas().runs().chosen == nullptr);
        QVERIFY(editor->canvas().grab().toImage().pixelColor(on_path).green() >
                bare.pixelColor(on_path).green() + 40);
    }

    void a_run_is_drawn_in_the_3d_view() {
        OpenProject editor(
            {{"levels/a.yaml", surface_level("{id: s, type: start, at: [6000, 9000], altitude: 900, heading: 90}, "
                                             "{id: g, type: gate, at: [12000, 9000], altitude: 900}")}});
        editor->press(Qt::Key_F6);
        QTRY_VERIFY_WITH_TIMEOUT(runs_in(editor).topLevelItemCount() > 0, 120'000);
        editor->press(Qt::Key_F3);
        choose_run(editor, 0);
        const QPointF on_path =
            editor->scene().perspective().to_screen(editor->scene().runs().chosen->trace.samples[900].at).value();
        const QColor colour = editor->scene().grab().toImage().pixelColor(on_path.toPoint());
        QVERIFY(colour.value() > 200 && colour.saturation() > 140);
    }

    void the_balance_window_measures_wins_in_the_background() {
        OpenProject editor(course());
        solve(editor);
        editor->press(Qt::Key_F7);
        const auto* const table = editor->window.findChild<QTreeWidget*>("challenge");
        QTRY_VERIFY_WITH_TIMEOUT(table->topLevelItemCount() > 0, 60'000);
        const int wins = table->columnCount() - 1;
        QCOMPARE(table->topLevelItem(0)->text(wins), "");
        QTabBar* const tabs = editor->find<QDialog>().findChild<QTabBar*>();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(2).center());
        editor->click_button("study all");
        QTRY_COMPARE_WITH_TIMEOUT(table->topLevelItem(0)->text(wins), "100%", 120'000);
    }

    void one_click_sets_par_and_runs_follow_their_level() {
        OpenProject editor(course());
        solve(editor);
        editor->press(Qt::Key_F7);
        QTRY_VERIFY_WITH_TIMEOUT(editor->window.findChild<QWidget*>("apply a") != nullptr, 60'000);
        editor->click_button("apply a");
        editor->find<QDialog>().close();
        editor->press(Qt::Key_S, Qt::ControlModifier);
        const Json balance = run_orrery({"balance", editor.path(), "--quick", "--json"}).json()["levels"][0];
        QVERIFY(balance["par"] > 0 && balance["par"] == balance["suggested_par"]);
        const editor::RunLibrary& library = editor->project().docks().runs->library();
        QTRY_VERIFY_WITH_TIMEOUT((*library.runs()->level)->rules->par_ticks > 0, 60'000);
        QCOMPARE(runs_in(editor).topLevelItem(0)->text(2), "");

        editor->point_at("a");
        editor->answer_with_name("dawn");
        editor->press(Qt::Key_F2);
        QCOMPARE(run_orrery({"replay", editor.path(), editor.path(".orrery/solutions/a-direct.replay"), "--json"})
                     .json()["level"],
                 "dawn");
    }
};

ORRERY_TEST(PlaytestTest)

} // namespace orrery::test

#include "playtest_test.moc"
