#include "editor/settings/topic_tree.h"
#include "formats/media/png.h"
#include "tests/editor/editor_driver.h"
#include "tests/support/pictures.h"

#include <QLineEdit>
#include <QListWidget>

namespace orrery::test {

class NewGameTest : public QObject {
    Q_OBJECT

    static void enter(EditorDriver& editor, const QString& field, const QString& text) {
        editor.type_in(field, text);
        editor.press(Qt::Key_S, Qt::ControlModifier);
    }

    static void write_the_story(EditorDriver& editor) {
        editor.open_topic({"Opening story"});
        editor.click_button("add passage");
        enter(editor, "text", "The lamps went out: all of them.");
        editor.choose_in("picture", "moon");
        editor.open_topic({"Campaign"});
        editor.click_button("add galaxy");
        enter(editor, "name", "The Rim");
    }

    static void design_a_boss(EditorDriver& editor) {
        editor.open_topic({"Enemy kinds"});
        editor.click_button("add enemy kind");
        editor.choose_from_menu("Like the boss");
        enter(editor, "id", "warden");
        editor.choose_in("sprite", "eye-animation");
        editor.click_button("add stage");
        enter(editor, "message", "It wakes");
    }

    static void assemble_an_animation(EditorDriver& editor) {
        editor.open_topic({"Sprites", "eye"});
        editor.click_button("assemble");
        editor.when_asked([](QDialog& dialog) {
            auto* list = dialog.findChild<QListWidget*>();
            QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(1)).center());
            dialog.accept();
        });
        editor.click_button("add frame");
        editor.click_button("up item");
    }

    static void declare_a_type(EditorDriver& editor) {
        editor.open_topic({"Own types"});
        editor.click_button("add type");
        editor.choose_from_menu("A new type");
        enter(editor, "id", "chest");
        editor.click_button("add field");
        enter(editor, "name", "gold");
    }

private Q_SLOTS:
    void a_game_is_made_from_nothing_in_the_window() {
        const Scratch desk;
        const fs::path project = desk.path("Rim");
        EditorDriver editor;
        editor.make_project("Rim", desk.path());
        editor.drop({desk.write("eye.png", encode_png(noise_image({48, 48}, 3, 1))),
                     desk.write("moon.png", encode_png(noise_image({48, 48}, 3, 2)))},
                    {50, 50});
        assemble_an_animation(editor);
        design_a_boss(editor);
        declare_a_type(editor);

        editor.answer_with_name("Lair");
        editor.press(Qt::Key_N, Qt::ControlModifier);
        editor.drop({Referent::EnemyKind, "warden"}, {1'000, 400});
        editor.trigger("place chest");
        editor.click({600, 1'200});
        enter(editor, "gold", "12");
        write_the_story(editor);
        editor.press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);

        const Finished baked = run_orrery({"bake", project, "--target", "all", "--strict"});
        QVERIFY2(baked.exit_code == 0, baked.err.c_str());
        const Json lair = run_orrery({"info", project / "baked/desktop/levels/lair.lvl", "--json"}).json();
        QCOMPARE(lair["own_objects"][0]["fields"]["gold"][0], 12);
        QCOMPARE(lair["enemies"], 1);
        const std::string settings = read_text(project / "orrery.yaml");
        for (const char* part :
             {"The lamps went out: all of them.", "picture: moon", "[first-flight, lair]", "It wakes"}) {
            VERIFY_CONTAINS(settings, part);
        }
        QVERIFY(settings.find("{sprite: moon}") < settings.find("{sprite: eye}"));

        editor.window.open(project / "baked/psx/sprites/moon.tim");
        QVERIFY(std::ranges::any_of(QApplication::topLevelWidgets(), [](const QWidget* shown) {
            return shown->isVisible() && shown->windowTitle().contains("moon.tim");
        }));
    }

    void every_topic_of_the_sample_opens_and_changes_nothing() {
        const Scratch copy;
        for (const char* part : {"orrery.yaml", "levels", "models", "sprites", "terrain", "textures", "music"}) {
            fs::copy(sample_project() / part, copy.path(part), fs::copy_options::recursive);
        }
        EditorDriver editor;
        QVERIFY(editor.window.open_project(copy.path()));
        editor.open_topic({"Game"});
        auto& tree = editor.find<editor::TopicTree>();
        std::set<QString> shapes; // One of each kind of topic is enough.
        for (QTreeWidgetItemIterator item(&tree); *item != nullptr; ++item) {
            if ((*item)->parent() == nullptr || shapes.insert((*item)->parent()->text(0)).second) {
                tree.setCurrentItem(*item);
                editor.window.grab();
                editor.project().commit_typing();
            }
        }
        QVERIFY(shapes.size() > 15 && !editor.document().is_modified());
    }

    void a_setting_changes_only_its_own_line_and_is_undone() {
        const std::string original =
            "format: 1\r\nname:   A   # short\r\n\r\n# Tuned by hand.\r\nship: {thrust: 200}\r\n";
        OpenProject editor({{"orrery.yaml", original}});
        editor->open_topic({"Ship"});
        editor->type_in("thrust", "250");
        editor->press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(editor.on_disk("orrery.yaml"), std::string(original).replace(original.find("200"), 3, "250"));
        editor->press(Qt::Key_Z, Qt::ControlModifier);
        editor->press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(editor.on_disk("orrery.yaml"), original);
    }
};

ORRERY_TEST(NewGameTest)

} // namespace orrery::test

#include "new_game_test.moc"
