#include "formats/media/png.h"
#include "formats/platform/process.h"
#include "formats/source/types/gate.h"
#include "formats/source/types/terrain.h"
#include "tests/editor/editor_driver.h"
#include "tests/support/pictures.h"

#include <QRadioButton>

namespace orrery::test {

class WholePathTest : public QObject {
    Q_OBJECT

    static void make_level(EditorDriver& editor, const QString& name, bool is_surface) {
        editor.when_asked([&](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>("name"), name);
            if (is_surface) {
                dialog.findChild<QRadioButton*>("surface")->click();
            }
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        editor.press(Qt::Key_N, Qt::ControlModifier);
    }

    static void design_orbit_level(EditorDriver& editor, const fs::path& sprites, const QString& rock,
                                   const QString& raider) {
        make_level(editor, "Rock Garden", false);
        editor.answer_with_file(sprites);
        editor.trigger("import sprite folder");
        editor.canvas().setFocus();
        editor.press(Qt::Key_P);
        editor.click({1'000, 500});
        editor.type_in("radius", "70");
        editor.press(Qt::Key_Return);
        editor.activate(rock);
        QCOMPARE(editor.selected().text(key::sprite), rock.toStdString());
        editor.trigger("beacon");
        editor.click({700, 900});
        editor.press(Qt::Key_E);
        editor.click({1'300, 1'200});
        editor.choose_in("sprite", raider);
        QCOMPARE(editor.selected().text(key::sprite), raider.toStdString());
    }

    static void design_surface_level(EditorDriver& editor, const fs::path& heightmap) {
        make_level(editor, "Estuary", true);
        editor.answer_with_file(heightmap);
        editor.press(Qt::Key_T);
        editor.click({10'000, 10'000});
        QCOMPARE(editor.selected().text(key::heightmap), heightmap.stem().string());
        QCOMPARE(editor.selected().pair(key::at), (Pair{10'000, 10'000}));
        editor.press(Qt::Key_G);
        editor.click({10'000, 3'000});
        QCOMPARE(editor.level().all(types::gate::type).size(), 2);
    }

    /// Presses F5, lets the game run, and returns the replay that it kept.
    static fs::path play(EditorDriver& editor, const fs::path& project) {
        const fs::path playtests = project / ".orrery/playtests";
        const editor::LiveGame& game = editor.project().playtesting().live().game();
        editor.press(Qt::Key_F5);
        if (!QTest::qWaitFor([&] { return game.status().tick > 0; }, 120'000)) {
            return {};
        }
        editor.press(Qt::Key_Escape);
        if (!QTest::qWaitFor([&] { return !files_under(playtests, ".replay").empty(); }, 60'000)) {
            return {};
        }
        return files_under(playtests, ".replay").at(0);
    }

    static void go_the_whole_way(const fs::path& sprites, const QString& rock, const QString& raider,
                                 const fs::path& heightmap) {
        const Scratch scratch;
        const fs::path project = scratch.path("Deep Space");
        EditorDriver editor;
        editor.make_project("Deep Space", scratch.path());
        QCOMPARE(editor.window.windowTitle(), "Deep Space – Orrery");

        design_surface_level(editor, heightmap);
        design_orbit_level(editor, sprites, rock, raider);
        const fs::path replay = play(editor, project);
        QCOMPARE(run_orrery({"info", project / ".orrery/live/desktop/levels/rock-garden.lvl", "--json"})
                     .json()["planets"],
                 2);
        QCOMPARE(run_orrery({"replay", project, replay, "--json"}).json()["stale"],
                 true); // What was played is not saved yet.
        editor.press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
        const Json played = run_orrery({"replay", project, replay, "--json"}).json();
        QVERIFY(played["stale"] == false && played["ok"] == true && played["ticks"] > 0);

        editor.press(Qt::Key_B, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(fs::exists(project / "baked/desktop"), 120'000);
        for (const char* level : {"rock-garden", "estuary"}) {
            QCOMPARE(run(sibling_program("orrery-play"), {project / "baked", "--level", level, "--screenshot",
                                                          scratch.path("shot.png"), "--tick", "30"})
                         .exit_code,
                     0);
        }
        editor.press(Qt::Key_E, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(fs::exists(project / "baked/psx"), 120'000);
        QVERIFY(read_with_imagemagick(project / "baked/psx/sprites" / (rock.toStdString() + ".tim")).width > 10);
        QCOMPARE(run_orrery({"info", project / "baked/psx/terrain/estuary-0.tmd", "--json"}).json()["primitives"],
                 2'048);
        QVERIFY2(editor.problems().find("error") == std::string::npos, editor.problems().c_str());
    }

private Q_SLOTS:
    void with_made_up_art() {
        const Scratch art;
        art.write("set/rock.png", encode_png(noise_image({40, 40}, 3, 1)));
        art.write("set/ships/raider.png", encode_png(noise_image({30, 20}, 1, 2)));
        go_the_whole_way(art.path("set"), "set/rock", "set/ships/raider",
                         art.write("hills.png", heightmap_png({65, 65}, [](int x, int y) { return x * y * 9; })));
    }

    void with_real_sprites_and_elevation() {
        SKIP_WITHOUT_DATA();
        go_the_whole_way(data_folder() / "sprites/shooter", "shooter/meteors/meteorBrown_big1",
                         "shooter/enemies/enemyRed1", data_folder() / "elevation/shannon_513_u16.png");
    }
};

ORRERY_TEST(WholePathTest)

} // namespace orrery::test

#include "whole_path_test.moc"
