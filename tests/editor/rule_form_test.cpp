#include "editor/settings/message_list.h"
#include "formats/source/types/trigger.h"
#include "tests/editor/editor_driver.h"

#include <QComboBox>
#include <QRadioButton>

namespace orrery::test {

class RuleFormTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view head = "format: 1\nkind: orbit\nsize: [1600, 1000]\n";
    static constexpr std::string_view things = "objects:\n"
                                               "  - {id: start, type: start, at: [200, 800]}\n"
                                               "  - {id: home, type: planet, at: [1400, 800], goal: true}\n"
                                               "  - {id: red, type: pickup, at: [400, 500], tags: [loot]}\n"
                                               "  - {id: lever, type: switch, at: [600, 800]}\n"
                                               "  - {id: door, type: wall, at: [1000, 500], size: [60, 200]}\n";

    static std::string level_with(std::string_view settings, std::string_view rule) {
        return fmt::format("{}{}{}{}", head, settings, things, rule);
    }

    static void add_action(OpenProject& editor, const QString& verb) {
        editor->click_button("add action");
        editor->choose_from_menu(verb);
    }

    static void choose_verb(OpenProject& editor, int row, const QString& verb) {
        auto& combo = editor->find<QComboBox>(QString("verb %1").arg(row));
        combo.showPopup();
        QTest::keyClick(combo.view(), Qt::Key_Home);
        for (int presses = combo.findText(verb); presses > 0; --presses) {
            QTest::keyClick(combo.view(), Qt::Key_Down);
        }
        QTest::keyClick(combo.view(), Qt::Key_Return);
        QApplication::processEvents();
    }

    static void pick(OpenProject& editor, const QString& field, QPointF at) {
        editor->click_button("pick " + field);
        editor->click(at);
        QApplication::processEvents();
    }

    static std::string mistake_in(OpenProject& editor, const QString& field) {
        const auto* const note = editor->find<editor::FieldEditor>(field).findChild<QLabel*>("mistake");
        return note->isVisible() ? note->text().toStdString() : "";
    }

private Q_SLOTS:
    void a_rule_is_built_as_a_sentence_with_one_step_for_each_edit() {
        const std::string text = level_with("", "  - {id: t, type: trigger, at: [700, 200]}\n");
        OpenProject editor({{"levels/a.yaml", text}});
        editor->click({700, 200});
        editor->choose_in("when", "collect");
        const int before = editor->document().history().count();

        pick(editor, "target", {1'000, 500}); // A wall cannot be collected.
        QCOMPARE(editor->document().history().count(), before);
        editor->click({400, 500});
        QTRY_COMPARE(editor->selected().text(key::target), "red");

        add_action(editor, "add");
        QCOMPARE(editor->document().history().count(), before + 1);
        editor->type("keys");
        editor->press(Qt::Key_Return);
        add_action(editor, "move");
        pick(editor, "move", {1'000, 500});
        pick(editor, "to", {1'200, 300});
        VERIFY_NEAR(actions_of(editor->selected()).at(1)->pair(key::to_place).x, 1'200, 3);
        add_action(editor, "win");
        editor->click_on(*editor->find<editor::FieldEditor>("repeat").findChild<QAbstractButton*>());
        QCOMPARE(editor->document().history().count(), before + 6);

        editor->press(Qt::Key_S, Qt::ControlModifier);
        const std::string saved = editor.on_disk("levels/a.yaml");
        for (const char* part : {"variables: {keys: 0}", "when: collect, target: red, repeat: true", "{add: keys}",
                                 "{move: door, to: [", "{win: \"\"}"}) {
            VERIFY_CONTAINS(saved, part);
        }
        QCOMPARE(run_orrery({"check", editor.path()}).exit_code, 0);
        while (editor->document().history().canUndo()) {
            editor->undo();
        }
        QCOMPARE(editor->document().text(), text);
    }

    void a_new_event_drops_a_target_that_it_cannot_have() {
        const std::string text =
            level_with("", "  - {id: t, type: trigger, at: [700, 200], when: switch, target: lever}\n");
        OpenProject editor({{"levels/a.yaml", text}});
        editor->click({700, 200});
        editor->choose_in("when", "collect");
        VERIFY_CONTAINS(editor->document().text(), "at: [700, 200], when: collect}");
        editor->undo();
        QCOMPARE(editor->document().text(), text);
    }

    void a_new_event_keeps_a_target_that_moves() {
        OpenProject editor(
            {{"levels/a.yaml", level_with("", "  - {id: lift, type: wall, at: [300, 200], path: [[500, 200]]}\n"
                                              "  - {id: t, type: trigger, at: [900, 200], target: lift}\n")}});
        editor->click({900, 200});
        editor->choose_in("when", "leave"); // The arrow keys pass events that a wall cannot have.
        QCOMPARE(editor->selected().text(key::when), "leave");
        QCOMPARE(editor->selected().text(key::target), "lift");
        QCOMPARE(editor->document().history().count(), 1);
    }

    void an_event_is_chosen_from_its_open_list_by_the_keys() {
        OpenProject editor({{"levels/a.yaml", level_with("", "  - {id: t, type: trigger, at: [900, 200]}\n")}});
        editor->click({900, 200});
        auto& combo = *editor->find<editor::FieldEditor>("when").findChild<QComboBox*>();
        combo.setFocus();
        editor->press(Qt::Key_Space);
        QVERIFY(combo.view()->isVisible());
        QTest::keyClick(combo.view(), Qt::Key_Down);
        QTest::keyClick(combo.view(), Qt::Key_Return);
        QCOMPARE(editor->selected().text(key::when), combo.itemText(1).toStdString());
    }

    void a_levels_objectives_and_hud_are_edited_in_the_inspector() {
        const std::string text =
            level_with("variables: {keys: 0}\nobjectives:\n  - {text: Find a key} # First.\n", "");
        OpenProject editor({{"levels/a.yaml", text}});
        editor->enter("done", "keys > 0");
        editor->click_button("add objectives");
        editor->click_button("raise objectives 1");
        editor->click_button("add hud");
        editor->enter("value", "keys");
        VERIFY_CONTAINS(editor->document().text(),
                        "  - {text: Reach the goal}\n  - {text: Find a key, done: keys > 0} # First.\n");
        VERIFY_CONTAINS(editor->document().text(), "{show: counter, label: Time, value: keys}");
        editor->press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(run_orrery({"check", editor.path(), "--strict"}).err, "");
        editor->click_button("remove hud 0");
        QVERIFY(editor->document().text().find("hud") == std::string::npos);
    }

    void escape_ends_a_pick_and_keeps_the_selection() {
        OpenProject editor(
            {{"levels/a.yaml", level_with("", "  - {id: t, type: trigger, at: [700, 200], when: collect}\n")}});
        editor->click({700, 200});
        editor->click_button("pick target");
        editor->press(Qt::Key_Escape);
        QCOMPARE(editor->document().selection().size(), 1U);
        editor->click({400, 500});
        QCOMPARE(editor->selected().text(key::id), "red");
        QVERIFY(!editor->document().is_modified());
    }

    void actions_keep_their_comments_as_they_change() {
        const auto rule = [](std::string_view actions) {
            return level_with(
                "variables: {keys: 0}\n",
                fmt::format("  - id: t\n    type: trigger\n    at: [700, 200]\n    do:\n{}", actions));
        };
        OpenProject editor({{"levels/a.yaml", rule("      - {wait: 2}   # Suspense.\n"
                                                   "      - {activate: door} # Shut.\n"
                                                   "      - {add: keys,  by: 2} # Two.\n"
                                                   "      - {give: fuel}\n")}});
        editor->click({700, 200});
        choose_verb(editor, 1, "deactivate");
        editor->enter("by", "keys * 2");
        editor->click_button("remove action 3");
        editor->click_button("raise action 1");
        QCOMPARE(editor->document().history().count(), 4);
        const std::string text = editor->document().text();
        VERIFY_CONTAINS(text, "      - {deactivate: door} # Shut.\n      - {wait: 2}");
        VERIFY_CONTAINS(text, "# Suspense.\n      - {add: keys,  by: keys * 2} # Two.\n");

        choose_verb(editor, 1, "set"); // With no variable, it is only a draft.
        QCOMPARE(editor->document().text(), text);
        editor->enter("set", "keys");
        VERIFY_CONTAINS(editor->document().text(), "- {set: keys, to: 1}");
    }

    void an_expression_is_completed_and_checked_as_it_is_typed() {
        OpenProject editor({{"levels/a.yaml", level_with("variables: {keys: 0}\n",
                                                         "  - {id: t, type: trigger, at: [700, 200]}\n")}});
        editor->click({700, 200});
        auto& line = *editor->find<editor::FieldEditor>("if").findChild<QLineEdit*>();
        editor->click_on(line);
        for (const char* start : {"ke", " > count(lo", " + fue", " + on(le"}) {
            editor->type(start);
            QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Tab);
        }
        QCOMPARE(line.text(), "keys > count(loot) + ship.fuel + on(lever)");
        QCOMPARE(mistake_in(editor, "if"), "");

        editor->type(" +");
        editor->press(Qt::Key_Return);
        QVERIFY(!mistake_in(editor, "if").empty());
        QVERIFY(line.hasFocus() && !editor->document().is_modified());
        editor->type(" keyz");
        VERIFY_CONTAINS(mistake_in(editor, "if"), "did you mean 'keys'?");
        editor->press(Qt::Key_Return);
        VERIFY_CONTAINS(editor->document().text(), "on(lever) + keyz");
        QCOMPARE(editor->document().history().count(), 1);
    }

    void a_types_trigger_has_the_same_form_and_its_messages_are_listed() {
        OpenProject editor(
            {{"orrery.yaml", "format: 1\nname: A\ntypes:\n  - id: key # Opens.\n    like: pickup\n"
                             "    fields: [{name: opens, type: object}]\n"},
             {"levels/a.yaml",
              level_with("", "  - {id: t, type: trigger, at: [700, 200], do: [{message: Hi}, {lose: Bye}]}\n")}});
        editor->open_topic({"Own types", "key"});
        editor->click_button("add trigger");
        editor->choose_in("when", "collect");
        add_action(editor, "deactivate");
        editor->choose_in("deactivate", "self.opens");
        add_action(editor, "message");
        editor->type("Click");
        editor->press(Qt::Key_Return);
        for (const char* part : {"key # Opens.", "when: collect", "{deactivate: self.opens}", "{message: Click}"}) {
            VERIFY_CONTAINS(editor->document().text(), part);
        }

        editor->open_topic({"Own types", "key", "opens"});
        editor->enter("name", "unlocks");
        VERIFY_CONTAINS(editor->document().text(), "{deactivate: self.unlocks}");

        editor->open_topic({"Messages"});
        QStringList messages;
        const auto& list = editor->find<editor::MessageList>();
        for (int row = 0; row < list.topLevelItemCount(); ++row) {
            messages << list.topLevelItem(row)->text(1);
        }
        QCOMPARE(messages, (QStringList{"Hi", "Bye", "Click"}));
    }

    void the_table_of_variables_changes_only_the_entry() {
        OpenProject editor({{"levels/a.yaml", level_with("variables:\n"
                                                         "  # Of the vault.\n"
                                                         "  keys: 0 # Three open it.\n"
                                                         "  spare: 1\n"
                                                         "  armed:   true # At first.\n",
                                                         "")}});
        editor->enter("first value 0", "-5");
        editor->enter("variable 0", "cards");
        editor->click_button("remove variable 1");
        editor->click_button("add variable");
        editor->type("laps");
        editor->press(Qt::Key_Return);
        editor->press(Qt::Key_S, Qt::ControlModifier);
        const std::string wanted = level_with("variables:\n"
                                              "  # Of the vault.\n"
                                              "  cards: -5 # Three open it.\n"
                                              "  armed:   true # At first.\n"
                                              "  laps: 0\n",
                                              "");
        QCOMPARE(editor.on_disk("levels/a.yaml"), wanted);
        for (const char* unfit : {"armed", "time", "fire", "2x", "and"}) {
            editor->enter("variable 0", unfit);
            QCOMPARE(editor->document().text(), wanted);
        }
    }

    void each_recipe_makes_a_level_that_passes_check_beside_the_projects_variables() {
        OpenProject editor({{"orrery.yaml", "format: 1\nname: A\n"
                                            "variables: {score: 0, lap: 0, seconds: 0, saved: 0, wave: 0}\n"},
                            {"levels/a.yaml", level_with("", "")}});
        const std::vector<fs::path> files = files_under(source_folder() / "samples/recipes/levels");
        QCOMPARE(files.size(), 5U);
        for (const fs::path& file : files) {
            const QString recipe = file.stem().c_str();
            editor->when_asked([&](QDialog& dialog) {
                QTest::keyClicks(dialog.findChild<QLineEdit*>("name"), "My: " + recipe);
                QTest::mouseClick(dialog.findChild<QRadioButton*>(recipe), Qt::LeftButton, {}, {8, 8});
                QTest::keyClick(&dialog, Qt::Key_Return);
            });
            editor->press(Qt::Key_N, Qt::ControlModifier);
            QCOMPARE(editor->level().settings.text(key::name), "My: " + recipe.toStdString());
            QCOMPARE(std::ranges::count(editor->document().text(), '\n'),
                     std::ranges::count(read_text(file), '\n'));
        }
        const Finished checked = run_orrery({"check", editor.path()});
        QVERIFY2(checked.exit_code == 0 && checked.err.find("warning") == std::string::npos, checked.err.c_str());
    }
};

ORRERY_TEST(RuleFormTest)

} // namespace orrery::test

#include "rule_form_test.moc"
