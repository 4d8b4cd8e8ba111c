#include "editor/document/member_names.h"
#include "editor/document/prefab_edits.h"
#include "editor/document/renaming.h"
#include "editor/document/rule_edits.h"
#include "formats/media/png.h"
#include "tests/editor/editor_driver.h"

#include <QMenu>
#include <QStatusBar>

namespace orrery::test {

class InstancesTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view post = "format: 1\nkind: orbit\nsize: [600, 600]\nobjects:\n"
                                             "  - {id: gun, type: enemy, at: [300, 100], range: 300} # Loud.\n"
                                             "  - {id: rock, type: planet, at: [300, 500], radius: 50}\n";

    /// The instance is turned, so its gun is at 1000, 500 and its rock at 600, 500.
    static std::string level_with(std::string_view keys) {
        return fmt::format(
            "format: 1\nkind: orbit\nsize: [1600, 1000]\nobjects:\n"
            "  - {{id: start, type: start, at: [200, 800]}}\n"
            "  - {{id: home, type: planet, at: [1400, 800], goal: true}}\n"
            "  - id: east # Mine.\n    type: prefab\n    prefab: post\n    at: [800, 500]\n    heading: 90\n{}",
            keys);
    }

    static std::map<std::string, std::string> files_with(std::string_view keys, std::string_view prefab = post) {
        return {{"levels/a.yaml", level_with(keys)}, {"prefabs/post.yaml", std::string(prefab)}};
    }

    static std::string changed(std::string_view text, const QString& from, const QString& to) {
        return QString::fromUtf8(text.data(), std::ssize(text)).replace(from, to).toStdString();
    }

    static void click_button(OpenProject& editor, const QString& name) {
        editor->click_on(editor->find<QAbstractButton>(name));
    }

    static std::string errors_after_saving(OpenProject& editor) {
        editor->project().save_all();
        const Finished checked = run_orrery({"check", editor.path()});
        return checked.exit_code == 0 ? "" : checked.err;
    }

    static std::string told(OpenProject& editor) {
        return editor->project().statusBar()->currentMessage().toStdString();
    }

private Q_SLOTS:
    void a_member_is_clicked_changed_and_reverted() {
        OpenProject editor(files_with(""));
        editor->click({1000, 500});
        QCOMPARE(editor->document().member(), std::string());
        editor->click({1000, 500});
        QCOMPARE(editor->document().member(), std::string("gun"));
        editor->enter("range", "450");
        QCOMPARE(editor->document().text(),
                 level_with("    overrides:\n      - {id: gun, type: enemy, range: 450}\n"));

        editor->drag({1000, 500}, {1000, 700});
        QCOMPARE(editor->object("east").pair(key::at), (Pair{800, 500}));
        const QPointF dragged = editor->document().drawables().find("east/gun")->at;
        VERIFY_NEAR(dragged.x(), 1000, 4);
        VERIFY_NEAR(dragged.y(), 700, 4);
        editor->undo();
        editor->press(Qt::Key_Right);
        editor->press(Qt::Key_Delete);
        VERIFY_CONTAINS(editor->document().text(),
                        "{id: gun, type: enemy, at: [300, 99], range: 450, active: false}");

        click_button(editor, "reset range");
        click_button(editor, "revert gun at");
        VERIFY_CONTAINS(editor->document().text(), "{id: gun, type: enemy, active: false}");
        click_button(editor, "revert all");
        QCOMPARE(editor->document().text(), level_with(""));
    }

    void a_value_that_is_the_prefabs_again_is_no_override() {
        OpenProject editor(files_with("    overrides: [{id: gun, type: enemy, range: 450}]\n"));
        editor->click({1000, 500});
        editor->click({1000, 500});
        editor->enter("range", "300");
        QCOMPARE(editor->document().text(), level_with(""));
        click_button(editor, "reset range");
        VERIFY_CONTAINS(editor->document().text(), "{id: gun, type: enemy, unset: [range]}");
    }

    void applying_is_one_step_in_both_files() {
        const std::string keys = "    overrides:\n      - {id: gun, type: enemy, planet: east/rock, range: 450}\n"
                                 "      - {id: rock, type: planet, orbits: home, period: 60}\n";
        OpenProject editor(files_with(keys));
        editor->click({600, 500});
        click_button(editor, "apply all");
        VERIFY_CONTAINS(told(editor), "“home”, which is not in the prefab");
        QCOMPARE(editor.on_disk("prefabs/post.yaml"), std::string(post));

        click_button(editor, "apply gun planet");
        QCOMPARE(editor.on_disk("prefabs/post.yaml"), changed(post, "range:", "planet: rock, range:"));
        QCOMPARE(editor->document().text(), level_with(changed(keys, "planet: east/rock, ", "")));
        editor->undo();
        QCOMPARE(editor.on_disk("prefabs/post.yaml"), std::string(post));
        QCOMPARE(editor->document().text(), level_with(keys));
    }

    void a_parameter_is_exposed_set_renamed_and_removed() {
        OpenProject editor(files_with(""));
        editor->project().tabs().open("prefabs/post.yaml");
        editor->click({300, 100});
        click_button(editor, "expose");
        editor->answer_with_name("reach");
        auto& menu = dynamic_cast<QMenu&>(*QApplication::activePopupWidget());
        const QList<QAction*> fields = menu.actions();
        QTest::mouseClick(
            &menu, Qt::LeftButton, {},
            menu.actionGeometry(*std::ranges::find(fields, QString("Range"), &QAction::text)).center());
        QTRY_VERIFY(editor->level().settings.is_set(key::parameters));

        editor->project().tabs().open("levels/a.yaml");
        editor->click({1000, 500});
        editor->enter("reach", "640");
        QCOMPARE(editor->document().text(), level_with("    with: {reach: 640}\n"));
        QCOMPARE(editor->document().drawables().find("east/gun")->object->number(key::range), 640.0);
        QCOMPARE(errors_after_saving(editor), std::string());

        editor->project().tabs().open("prefabs/post.yaml");
        editor->document().select({});
        editor->click_on(editor->find<QLineEdit>("parameter reach"));
        editor->press(Qt::Key_A, Qt::ControlModifier);
        editor->type("sight");
        editor->press(Qt::Key_Return);
        QCOMPARE(editor.on_disk("levels/a.yaml"), level_with("    with: {sight: 640}\n"));
        click_button(editor, "remove parameter sight");
        QCOMPARE(editor.on_disk("levels/a.yaml"),
                 level_with("    overrides:\n      - {id: gun, type: enemy, range: 640}\n"));
        QCOMPARE(editor.on_disk("prefabs/post.yaml"), std::string(post));
    }

    void every_rename_reaches_overrides_and_arguments() {
        const std::string prefab = std::string(post) +
                                   "  - {id: rule, type: trigger, at: [9, 9], do: [{message: Hi}]}\n"
                                   "parameters:\n"
                                   "  - {name: look, sets: [{object: rock, field: sprite}]}\n"
                                   "  - {name: temper, sets: [{object: gun, field: mood}]}\n"
                                   "  - {name: test, sets: [{object: rule, field: if}]}\n";
        std::string keys =
            "    with: {look: wasp, temper: calm, test: keys + count(home) > count(guards)}\n"
            "    overrides:\n"
            "      - {id: gun, type: enemy, kind: raider, planet: east/rock, sprite: wasp, tags: [guards], mood: "
            "calm}\n"
            "      - {id: rule, type: trigger, do: [{deactivate: east/gun}, {add: keys, by: count(gun)}]}\n"
            "variables: {keys: 0}\n";
        std::map files = files_with(keys, prefab);
        files["sprites/wasp.png"] = as_text(encode_png(Image({8, 8}, Rgba::hex(0xFF0000))));
        files["orrery.yaml"] =
            "format: 1\nname: A\nenemy_kinds: [{id: raider}]\n"
            "types: [{id: enemy, fields: [{name: mood, type: choice, choices: [wild, calm]}]}]\n";
        OpenProject editor(files);
        editor::Workspace& workspace = editor->project().workspace();
        editor::Document& level = editor->document();
        editor::Document& source = editor->project().tabs().open("prefabs/post.yaml")->document();
        Diagnostics problems;
        const auto rename_object = [&](editor::Document& document, const std::string& from, const std::string& to) {
            return rename_object_everywhere(workspace, document, document.level()->key_of(from).value(), to,
                                            problems);
        };
        QVERIFY(rename_everywhere(workspace, Referent::Sprite, "wasp", "bee", problems));
        QVERIFY(rename_everywhere(workspace, Referent::EnemyKind, "raider", "pirate", problems));
        QVERIFY(rename_own_choice(workspace, "enemy", "mood", "calm", "meek", problems));
        QVERIFY(rename_own_field(workspace, "enemy", "mood", "humour", problems));
        QVERIFY(rename_object(source, "gun", "cannon"));
        QVERIFY(rename_object(source, "rock", "stone"));
        QVERIFY(rename_object(level, "home", "base"));
        QVERIFY(rename_object(level, "east", "west"));
        QVERIFY(rename_variable(workspace, level, "keys", "coins", problems));
        QVERIFY(rename_tag(workspace, level, "guards", "sentries", problems));

        std::string expected = level_with(keys);
        for (const auto& [from, to] : {std::pair("wasp", "bee"),
                                       {"raider", "pirate"},
                                       {"calm", "meek"},
                                       {"mood", "humour"},
                                       {"gun", "cannon"},
                                       {"rock", "stone"},
                                       {"home", "base"},
                                       {"east", "west"},
                                       {"keys", "coins"},
                                       {"guards", "sentries"}}) {
            expected = changed(expected, from, to);
        }
        QCOMPARE(level.text(), expected);
        QCOMPARE(errors_after_saving(editor), std::string());
    }

    void deleting_a_member_takes_its_overrides_and_parameters() {
        const std::string prefab =
            std::string(post) + "parameters: [{name: reach, sets: [{object: gun, field: range}]}]\n";
        const std::string kept = "    overrides:\n      - {id: rock, type: planet, radius: 70}\n";
        const std::string keys =
            "    with: {reach: 9}\n" + kept + "      - {id: gun, type: enemy, active: false}\n";
        OpenProject editor(files_with(keys, prefab));
        editor->project().tabs().open("prefabs/post.yaml");
        editor->click({300, 100});
        editor->press(Qt::Key_Delete);
        QCOMPARE(editor.on_disk("levels/a.yaml"), level_with(kept));
        QCOMPARE(errors_after_saving(editor), std::string());
        editor->undo();
        QCOMPARE(editor.on_disk("levels/a.yaml"), level_with(keys));
        QCOMPARE(editor->document().text(), prefab);
    }

    void copying_unpacking_and_nesting_keep_overrides() {
        OpenProject editor(files_with(
            "    overrides: [{id: gun, type: enemy, at: [300, 200], kind: orbiter, planet: east/rock}]\n"));
        const auto gun_place = [&](const std::string& id) { return editor->document().drawables().find(id)->at; };
        editor->click({600, 500});
        editor->press(Qt::Key_D, Qt::ControlModifier);
        VERIFY_CONTAINS(editor->document().text(), "planet: " + editor->selected().text(key::id) + "/rock");
        editor->trigger("unpack");
        VERIFY_CONTAINS(editor->document().text(), "type: enemy, at: [932, 532], kind: orbiter, planet: rock-");
        editor->project().save_all();

        editor::Document& source = editor->project().tabs().open("prefabs/post.yaml")->document();
        source.select({source.level()->key_of("gun").value()});
        Diagnostics problems;
        QVERIFY(make_prefab(editor->project().workspace(), source, "inner", problems));
        editor->project().tabs().open("levels/a.yaml");
        const std::string nested = editor->object("east").list(key::overrides).at(0).as<Record>().text(key::id);
        QVERIFY(nested.ends_with("/gun"));
        QCOMPARE(gun_place("east/" + nested), QPointF(900, 500));
    }

    void a_new_prefab_has_room_for_paths() {
        OpenProject editor(
            files_with("  - {id: p, type: enemy, at: [200, 200], kind: patrol, path: [[1200, 200]]}\n"));
        editor->click({200, 200});
        editor->answer_with_name("round");
        editor->press(Qt::Key_K, Qt::ControlModifier);
        VERIFY_CONTAINS(editor.on_disk("prefabs/round.yaml"), "size: [2512, 512]");
    }

    void an_orbit_prefab_is_not_pasted_into_a_surface_level() {
        std::map files = files_with("");
        files["levels/b.yaml"] = new_level_text(LevelKind::Surface, "B");
        OpenProject editor(files);
        editor->click({600, 500});
        editor->press(Qt::Key_C, Qt::ControlModifier);
        editor->project().tabs().open("levels/b.yaml")->setFocus();
        editor->press(Qt::Key_V, Qt::ControlModifier);
        VERIFY_CONTAINS(told(editor), "the prefab “post” is for orbit levels only");
        QVERIFY(!editor->document().is_modified());
    }
};

ORRERY_TEST(InstancesTest)

} // namespace orrery::test

#include "instances_test.moc"
