#include "formats/source/types/trigger.h"
#include "tests/editor/editor_driver.h"

#include <QMessageBox>

namespace orrery::test {

class RuleRenamingTest : public QObject {
    Q_OBJECT

    /// A `$` marks each name that a rename must follow. The others only look like it.
    static constexpr std::string_view vault =
        "format: 1\nkind: orbit\nname: \"{keys}\"\nsize: [1600, 1000]\n"
        "variables: {$keys: 0, monkeys: 0} # Counted.\n"
        "hud: [{show: counter, label: keys, value: $keys, of: count($guards)}]\n"
        "objectives: [{text: \"Find {5 - $keys} keys\", done: $keys >= count($door)}]\n"
        "objects:\n"
        "  - {id: start, type: start, at: [200, 800]}\n"
        "  - {id: home, type: planet, at: [1400, 800], goal: true}\n"
        "  - {id: $door, type: wall, at: [1000, 500], size: [60, 200], tags: [doors]}\n"
        "  - {id: e1, type: enemy, at: [400, 500], tags: [$guards]}\n"
        "  - {id: e2, type: enemy, at: [600, 500], tags: [$guards]}\n"
        "  - id: t\n"
        "    type: trigger\n"
        "    at: [700, 200]\n"
        "    when: kill\n"
        "    target: $guards\n"
        "    if: $keys  >= monkeys and count($door) + count($guards) > 0 # Spaced.\n"
        "    do:\n"
        "      - {add: $keys, by: $keys + 1}\n"
        "      - {move: $door, to: [1000, 300]}\n"
        "      - {deactivate: doors}\n"
        "      - {message: \"{$keys} keys, {count($guards)} guards, {count($door)} door, {fire}\"}\n";

    static std::string spelled(std::string_view marked, const QString& from = "?", const QString& to = {}) {
        return QString::fromUtf8(marked.data(), std::ssize(marked))
            .replace('$' + from, to)
            .remove('$')
            .toStdString();
    }

    static void select(OpenProject& editor, const std::vector<std::string>& ids) {
        editor::Selection keys;
        for (const std::string& id : ids) {
            keys.insert(editor->level().key_of(id).value());
        }
        editor->document().select(keys);
        editor->canvas().setFocus();
    }

    static const Record& selected_rule(OpenProject& editor) {
        const editor::Selection& keys = editor->document().selection();
        return editor->level().objects.at(*std::ranges::find_if(
            keys, [&](ObjectKey key) { return editor->level().objects.at(key).has(Trait::Rule); }));
    }

    static std::string errors_after_saving(OpenProject& editor) {
        editor->project().save_all();
        const Finished checked = run_orrery({"check", editor.path()});
        return checked.exit_code == 0 ? "" : checked.err + checked.out;
    }

    static void verify_one_step(OpenProject& editor, const QString& from, const QString& to) {
        QCOMPARE(editor->document().text(), spelled(vault, from, to));
        QCOMPARE(editor.on_disk("levels/a.yaml"), spelled(vault));
        editor->undo();
        QCOMPARE(editor->document().text(), spelled(vault));
    }

private Q_SLOTS:
    void a_variable_a_tag_and_an_id_are_followed_through_the_level() {
        OpenProject editor({{"levels/a.yaml", spelled(vault)}});
        editor->enter("variable 0", "cards");
        verify_one_step(editor, "keys", "cards");

        select(editor, {"e1"});
        editor->answer_with_name("foes");
        editor->click_button("rename 0");
        verify_one_step(editor, "guards", "foes");

        select(editor, {"e1", "e2"});
        editor->enter("item 0", "foes");
        verify_one_step(editor, "guards", "foes");

        select(editor, {"door"});
        editor->enter("id", "hatch");
        verify_one_step(editor, "door", "hatch");
    }

    void a_rename_that_would_change_a_rules_meaning_is_refused() {
        OpenProject editor({{"levels/a.yaml", spelled(vault)}});
        select(editor, {"door"});
        editor->enter("id", "guards");
        editor->enter("id", "door (big)");
        select(editor, {"e1"});
        for (const char* taken : {"doors", "home"}) {
            editor->answer_with_name(taken);
            editor->click_button("rename 0");
        }
        QVERIFY(!editor->document().is_modified());

        editor->enter("item 0", "loner"); // Another object keeps the tag, so the rules do too.
        QCOMPARE(editor->object("t").text(key::target), "guards");
    }

    void a_projects_variable_is_followed_through_every_file_in_one_step() {
        const std::map<std::string, std::string_view> marked{
            {"orrery.yaml", "format: 1\nname: A\nvariables:\n  $gold: 0 # Kept.\n"
                            "story: [{text: \"{gold}\"}]\n"
                            "hud: [{show: counter, value: $gold}]\n"
                            "rewards: {bonuses: [{name: Rich, if: $gold > 5, text: \"{$gold} found\"}]}\n"
                            "types: [{id: coin, like: pickup, triggers: [{when: collect, do: [{add: $gold}]}]}]\n"},
            {"prefabs/toll.yaml",
             "format: 1\nkind: orbit\nsize: [200, 200]\nobjects:\n"
             "  - {id: t, type: trigger, at: [100, 100], do: [{set: $gold, to: $gold - 1}]}\n"},
            {"levels/a.yaml",
             "format: 1\nkind: orbit\nvariables: {own: 0}\nobjects:\n"
             "  - {id: s, type: start, at: [200, 800]}\n"
             "  - {id: t, type: trigger, at: [700, 200], if: $gold > own, do: [{win: \"{$gold}\"}]}\n"}};
        std::map<std::string, std::string> files;
        for (const auto& [path, text] : marked) {
            files[path] = spelled(text);
        }
        OpenProject editor(files);
        editor->open_topic({"Game"});
        editor->answer_with_button(QMessageBox::Ok);
        editor->enter("variable 0", "own");
        editor->enter("variable 0", "coins");
        for (const auto& [path, text] : marked) {
            QCOMPARE(editor.on_disk(path), spelled(text, "gold", "coins"));
        }
        editor->undo();
        for (const auto& [path, text] : files) {
            QCOMPARE(editor.on_disk(path), text);
        }
    }

    void a_delete_leaves_each_rule_an_error_and_never_another_rule() {
        OpenProject editor(
            {{"levels/a.yaml", spelled(vault) + "  - {id: pod, type: cargo, at: [300, 300]}\n"
                                                "  - {id: out, type: trigger, at: [100, 100], target: pod}\n"}});
        const Record rule = editor->object("t");
        select(editor, {"door", "pod", "e1"});
        editor->press(Qt::Key_Delete);
        QVERIFY(editor->object("t") == rule);
        QCOMPARE(editor->object("out").text(key::target), "pod");
        VERIFY_CONTAINS(errors_after_saving(editor), "no object or tag 'pod'");
    }

    void a_copy_acts_on_the_copies_and_leaves_tags_alone() {
        OpenProject editor({{"levels/a.yaml", spelled(vault)}});
        select(editor, {"t"});
        editor->press(Qt::Key_D, Qt::ControlModifier);
        QVERIFY(editor->selected().value(key::actions) == editor->object("t").value(key::actions));

        select(editor, {"door", "t"});
        editor->press(Qt::Key_D, Qt::ControlModifier);
        const Record& copy = selected_rule(editor);
        const Record& move = *actions_of(copy).at(1);
        const std::string& door = operand_of(move);
        QVERIFY(door.starts_with("door-"));
        QCOMPARE(move.pair(key::to_place).y, editor->object(door).pair(key::at).y - 200);
        VERIFY_CONTAINS(copy.text(key::condition), fmt::format("count({}) + count(guards)", door));
        QCOMPARE(operand_of(*actions_of(copy).at(2)), "doors");
    }

    void rules_keep_their_meaning_into_a_prefab_and_out_again() {
        OpenProject editor({{"levels/a.yaml", spelled(vault)}});
        select(editor, {"door", "t"});
        editor->answer_with_name("Gate");
        editor->press(Qt::Key_K, Qt::ControlModifier);
        VERIFY_CONTAINS(editor->document().text(), fmt::format("count({}/door)", editor->selected().text(key::id)));
        QCOMPARE(errors_after_saving(editor), "");

        editor->trigger("unpack");
        const Record& rule = selected_rule(editor);
        const Record& move = *actions_of(rule).at(1);
        QCOMPARE(move.pair(key::to_place), (Pair{1'000, 300}));
        QCOMPARE(rule.text(key::target), "guards");
        VERIFY_CONTAINS(rule.text(key::condition), fmt::format("count({}) + count(guards)", operand_of(move)));
        QCOMPARE(errors_after_saving(editor), "");
    }

    void an_unpacked_instance_keeps_a_variable_of_its_own() {
        OpenProject editor(
            {{"prefabs/bell.yaml", "format: 1\nkind: orbit\nsize: [200, 200]\nvariables: {rings: 3}\nobjects:\n"
                                   "  - {id: t, type: trigger, at: [100, 100], do: [{add: rings}]}\n"},
             {"levels/a.yaml", spelled(vault) + "  - {id: b1, type: prefab, prefab: bell, at: [200, 200]}\n"
                                                "  - {id: b2, type: prefab, prefab: bell, at: [400, 200]}\n"}});
        editor->enter("variable 0", "rings"); // The instances would come to share it.
        QVERIFY(!editor->document().is_modified());
        select(editor, {"b1"});
        editor->trigger("unpack");
        QCOMPARE(editor->document().history().count(), 1);
        VERIFY_CONTAINS(editor->document().text(), "monkeys: 0, rings_2: 3} # Counted.");
        QCOMPARE(operand_of(*actions_of(editor->selected()).front()), "rings_2");
        QCOMPARE(errors_after_saving(editor), "");
    }

    void a_wall_that_a_rule_changes_is_no_rock_and_makes_no_gap() {
        OpenProject editor(
            {{"levels/a.yaml",
              std::string("format: 1\nkind: orbit\nsize: [1600, 1000]\nobjects:\n"
                          "  - {id: rock, type: wall, at: [800, 300], size: [200, 200]}\n"
                          "  - {id: door, type: wall, at: [800, 510], size: [100, 200], tags: [doors]}\n"
                          "  - {id: t, type: trigger, at: [200, 200], do: [{deactivate: doors}]}\n")}});
        QTRY_VERIFY(editor->canvas().gaps().is_current());
        QVERIFY(editor->canvas().gaps().gaps().empty());
        const Record door = editor->object("door");
        editor->press(Qt::Key_X);
        editor->drag({850, 300}, {850, 560});
        QVERIFY(editor->object("door") == door && editor->document().is_modified());
        editor->undo();

        editor->press(Qt::Key_V);
        select(editor, {"t"});
        editor->click_button("remove action 0");
        QTRY_VERIFY(!editor->canvas().gaps().gaps().empty());
        QVERIFY(editor->document().drawables().find("door")->footprint->style.merges);
    }
};

ORRERY_TEST(RuleRenamingTest)

} // namespace orrery::test

#include "rule_renaming_test.moc"
