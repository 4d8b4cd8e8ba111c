#include "editor/document/edits.h"
#include "formats/media/png.h"
#include "formats/source/types/trigger.h"
#include "tests/editor/editor_driver.h"
#include "tests/support/pictures.h"

#include <QComboBox>
#include <QListWidget>
#include <QMessageBox>

namespace orrery::test {

class ReferencesTest : public QObject {
    Q_OBJECT

    static std::map<std::string, std::string> project_files() {
        return {{"orrery.yaml", "format: 1\nname: A\ncampaign:\n  - {name: G, levels: [a, b]}  # in order\n"
                                "assets:\n  - {match: sprites/rock, bpp: 4}\n"},
                {"sprites/rock.png", std::string(as_text(encode_png(Image({64, 64}, Rgba::hex(0xFF0000)))))},
                {"levels/a.yaml", R"(format: 1
kind: orbit
size: [2000, 1500]
objects:
  - {id: start, type: start, at: [200, 300]}
  - {id: ember, type: planet, at: [800, 700], radius: 80, sprite: rock, goal: true}
  - {id: gun, type: enemy, at: [800, 590], planet: ember}
  - {id: alarm, type: trigger, at: [1500, 300], when: kill, target: gun, message: Down}
)"},
                {"levels/b.yaml", R"(format: 1
kind: orbit
size: [2000, 1500]
objects:
  - {id: start, type: start, at: [200, 300]}
  - {id: ember, type: planet, at: [1700, 300], sprite: rock, goal: true}  # far
)"}};
    }

    static void save_and_check(OpenProject& editor) {
        editor->press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(run_orrery({"check", editor.path()}).err, "");
    }

private Q_SLOTS:
    void pasted_objects_point_at_their_copies() {
        OpenProject editor(project_files());
        editor->drag({600, 450}, {1'000, 900});
        editor->press(Qt::Key_C, Qt::ControlModifier);
        editor->activate("b");
        editor->press(Qt::Key_V, Qt::ControlModifier | Qt::ShiftModifier);
        const std::string planet = editor->level().all(Trait::Enemy).at(0)->text(key::planet);
        QVERIFY(planet != "ember");
        QCOMPARE(editor->object(planet).pair(key::at), (Pair{800, 700}));

        editor->press(Qt::Key_D, Qt::ControlModifier);
        const std::vector<const Record*> guns = editor->level().all(Trait::Enemy);
        QVERIFY(guns.size() == 2 && guns[0]->text(key::planet) != guns[1]->text(key::planet));
    }

    void any_reference_is_picked_on_the_canvas_and_listed_by_a_readable_name() {
        std::map<std::string, std::string> files = project_files();
        files["levels/a.yaml"] += "  - {id: planet-wb7hh, type: planet, at: [1500, 1000]}\n"
                                  "  - {id: enemy-x2x2x, type: enemy, kind: chaser, at: [400, 1200]}\n";
        OpenProject editor(files);
        const auto pick = [&](const QString& field, QPointF at) {
            editor->click_on(editor->find<QToolButton>("pick " + field));
            editor->click(at);
            QApplication::processEvents();
        };
        const auto combo_of = [&](const QString& field) {
            return editor->find<editor::FieldEditor>(field).findChild<QComboBox*>();
        };
        editor->click({800, 610});
        pick("planet", {1'500, 1'000});
        QCOMPARE(editor->object("gun").text(key::planet), "planet-wb7hh");
        QCOMPARE(combo_of("planet")->currentText(), "Planet at 1500, 1000");

        editor->click({1'500, 300});
        pick("release", {400, 1'200});
        QCOMPARE(editor->object("alarm").list(key::release), List{{std::string("enemy-x2x2x")}});
        QCOMPARE(combo_of("item 0")->currentText(), "Chaser at 400, 1200");
        QVERIFY(!combo_of("item 0")->itemIcon(0).isNull());
    }

    void renaming_a_level_changes_the_name_that_players_see() {
        std::map<std::string, std::string> files = project_files();
        files["levels/b.yaml"] += "name: Old\n";
        OpenProject editor(files);
        editor->point_at("b");
        editor->answer_with_name("Far Nebula");
        editor->press(Qt::Key_F2);
        VERIFY_CONTAINS(editor.on_disk("levels/far-nebula.yaml"), "name: Far Nebula\n");
        VERIFY_CONTAINS(editor.on_disk("orrery.yaml"), "levels: [a, far-nebula]");
        editor->undo();
        QCOMPARE(editor.on_disk("levels/b.yaml"), files["levels/b.yaml"]);

        editor->point_at("b");
        editor->answer_with_name("B");
        editor->press(Qt::Key_F2);
        VERIFY_CONTAINS(editor.on_disk("levels/b.yaml"), "name: B\n");
    }

    void levels_are_ordered_by_a_drag_in_the_project_panel() {
        for (const bool has_campaign : {true, false}) {
            std::map<std::string, std::string> files = project_files();
            if (!has_campaign) {
                files.erase("orrery.yaml");
            }
            OpenProject editor(files);
            const std::string before = editor.on_disk("orrery.yaml");
            const QAbstractItemView& list = editor->point_at("b");
            const QPoint under_b = list.visualRect(list.currentIndex()).bottomRight() - QPoint(20, 2);
            EditorDriver::drop_on(*list.viewport(), *editor::mime_for({Referent::Level, "a"}), under_b);
            VERIFY_CONTAINS(editor.on_disk("orrery.yaml"), "levels: [b, a]");
            editor->undo();
            QCOMPARE(editor.on_disk("orrery.yaml"), before);
        }
    }

    void quitting_offers_to_save_all() {
        OpenProject editor(project_files());
        for (const char* id : {"a", "b"}) {
            editor->activate(id);
            editor->click({200, 300});
            editor->press(Qt::Key_Right);
        }
        editor->answer_with_button(QMessageBox::SaveAll);
        editor->press(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(!editor->window.isVisible());
        VERIFY_CONTAINS(editor.on_disk("levels/a.yaml"), "at: [201, 300]");
        VERIFY_CONTAINS(editor.on_disk("levels/b.yaml"), "at: [201, 300]");
    }

    void references_follow_an_object_that_is_renamed() {
        OpenProject editor(project_files());
        editor->click({800, 720});
        editor->press(Qt::Key_F2);
        QTest::keyClicks(QApplication::focusWidget(), "cinder");
        editor->press(Qt::Key_Return);
        QCOMPARE(editor->object("gun").text(key::planet), "cinder");

        editor->type_in("id", "gun");
        editor->press(Qt::Key_Return);
        QCOMPARE(editor->selected().text(key::id), "cinder");

        editor->click({800, 590});
        editor->press(Qt::Key_Delete);
        QCOMPARE(editor->object("alarm").text(key::target), "gun");
        editor->press(Qt::Key_Z, Qt::ControlModifier);
        save_and_check(editor);
    }

    void an_asset_is_renamed_in_every_file_and_unsaved_edits_stay_unsaved() {
        OpenProject editor(project_files());
        editor->drag({200, 300}, {300, 900});
        editor->point_at("rock");
        editor->answer_with_name("stones/red");
        editor->press(Qt::Key_F2);
        QVERIFY(fs::exists(editor.path("sprites/stones/red.png")) && !fs::exists(editor.path("sprites/rock.png")));
        VERIFY_CONTAINS(editor.on_disk("levels/b.yaml"), "sprite: stones/red, goal: true}  # far\n");
        VERIFY_CONTAINS(editor.on_disk("levels/a.yaml"), "at: [200, 300]");
        VERIFY_CONTAINS(editor.on_disk("orrery.yaml"), "{match: sprites/stones/red, bpp: 4}");
        QVERIFY(editor->document().is_modified() && editor->object("ember").text(key::sprite) == "stones/red");
        save_and_check(editor);
    }

    void deleting_an_asset_first_lists_its_users() {
        OpenProject editor(project_files());
        int users = 0;
        editor->point_at("rock");
        editor->when_asked([&](QDialog& dialog) {
            users = dialog.findChild<QListWidget*>()->count();
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        editor->press(Qt::Key_Delete);
        QVERIFY(users == 2 && fs::exists(editor.path("sprites/rock.png")));

        editor->point_at("rock");
        editor->answer_with_button_saying("Delete");
        editor->press(Qt::Key_Delete);
        QCOMPARE(files_under(editor.path(".orrery/trash"), ".png").size(), 1);
        save_and_check(editor);
    }

    void levels_are_renamed_duplicated_and_deleted() {
        OpenProject editor(project_files());
        editor->point_at("a");
        editor->answer_with_name("dawn");
        editor->press(Qt::Key_F2);
        QCOMPARE(editor->document().level_id(), "dawn");
        VERIFY_CONTAINS(editor.on_disk("orrery.yaml"), "levels: [dawn, b]}  # in order\n");

        editor->choose_for("b", "Duplicate");
        VERIFY_CONTAINS(editor.on_disk(editor->document().path()), "# far");

        editor->point_at("dawn");
        editor->answer_with_button_saying("Delete");
        editor->press(Qt::Key_Delete);
        QCOMPARE(editor->project().tabs().count(), 1);
        QCOMPARE(files_under(editor.path("levels")).size(), 2);
        save_and_check(editor);
    }

    void a_new_level_is_played_last_whatever_its_name() {
        std::map<std::string, std::string> files = project_files();
        files.erase("orrery.yaml");
        OpenProject editor(files);
        editor->answer_with_name("Abyss");
        editor->press(Qt::Key_N, Qt::ControlModifier);
        VERIFY_CONTAINS(editor.on_disk("orrery.yaml"), "[a, b, abyss]");
    }

    void files_and_assets_are_dropped_on_the_canvas_and_reload_when_they_change() {
        OpenProject editor(project_files());
        const Scratch desktop;
        editor->drop({desktop.write("Ice.PNG", encode_png(Image({64, 64}, Rgba::hex(0x0000FF))))}, {800, 760});
        QCOMPARE(editor->object("ember").text(key::sprite), "Ice");
        editor->drop({Referent::Sprite, "rock"}, {1'500, 1'200});
        QVERIFY(editor->selected().has(Trait::Scenery) && editor->selected().text(key::sprite) == "rock");

        const auto colour = [&] {
            return editor->canvas().grab().toImage().pixelColor(editor->to_screen({810, 750}));
        };
        QCOMPARE(colour(), QColor(Qt::blue));
        editor.write("sprites/Ice.PNG", encode_png(Image({64, 64}, Rgba::hex(0x00FF00))));
        QTRY_COMPARE_WITH_TIMEOUT(colour(), QColor(Qt::green), 60'000);
    }

    void instances_follow_their_prefab_and_can_be_unpacked() {
        OpenProject editor(project_files());
        editor->drag({600, 450}, {1'000, 900});
        editor->answer_with_name("Outpost");
        editor->press(Qt::Key_K, Qt::ControlModifier);
        QCOMPARE(editor->object("alarm").text(key::target), editor->selected().text(key::id) + "/gun");
        editor->drop({Referent::Prefab, "outpost"}, {1'500, 1'100});
        save_and_check(editor);

        editor->activate("outpost");
        editor->click(editor::to_qpoint(editor->object("ember").pair(key::at)));
        editor->type_in("radius", "55");
        editor->press(Qt::Key_Return);
        editor->activate("a");
        editor->press(Qt::Key_A, Qt::ControlModifier);
        editor->trigger("unpack");
        const std::vector<const Record*> planets = editor->level().all(Trait::Gravity);
        QVERIFY(planets.size() == 2 && planets[0]->number(key::radius) == 55 &&
                planets[1]->number(key::radius) == 55);
        QCOMPARE(editor->object(editor->object("alarm").text(key::target)).pair(key::at), (Pair{800, 590}));
        save_and_check(editor);
    }
};

ORRERY_TEST(ReferencesTest)

} // namespace orrery::test

#include "references_test.moc"
