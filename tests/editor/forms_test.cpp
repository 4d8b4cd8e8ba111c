#include "editor/forms/number_box.h"
#include "formats/source/types/planet.h"
#include "tests/editor/editor_driver.h"

#include <QCheckBox>
#include <QComboBox>
#include <QScrollBar>
#include <QSlider>

namespace orrery::test {

class FormsTest : public QObject {
    Q_OBJECT

    static std::map<std::string, std::string> files() {
        return {{"orrery.yaml", R"(format: 1
name: A
story: [{text: Once}]
types: [{id: chest, fields: [{name: grip, type: pair}, {name: note, type: text}, {name: keys, type: text, list: true}]}]
)"},
                {"levels/a.yaml", R"(format: 1
kind: orbit
size: [2000, 1500]
objects:
  - {id: start, type: start, at: [200, 1300]}
  - {id: big, type: planet, at: [400, 300], radius: 56, goal: true, sprite: builtin/boulder}
  - {id: small, type: planet, at: [800, 300], radius: 48}
  - {id: one, type: chest, at: [400, 700], grip: [1, 2], note: A, keys: [red]}
  - {id: two, type: chest, at: [800, 700], grip: [3, 4], note: B, keys: [blue]}
  - {id: hail, type: trigger, at: [1300, 300], message: Hail}
  - {id: bye, type: trigger, at: [1700, 300], message: Bye}
  - {id: quick, type: enemy, kind: chaser, at: [1300, 700], speed: 70}
  - {id: usual, type: enemy, kind: chaser, at: [1700, 700]}
)"},
                {"levels/b.yaml", "format: 1\nkind: surface\nsize: [9000, 9000]\nobjects: []\n"}};
    }

    template <typename Widget>
    static Widget& part_of(OpenProject& editor, const QString& field) {
        return *editor->find<editor::FieldEditor>(field).findChild<Widget*>();
    }

    static void select_two(OpenProject& editor, QPointF first) {
        editor->click(first);
        editor->click(first + QPointF(400, 0), Qt::ShiftModifier);
        QCOMPARE(editor->document().selection().size(), 2);
    }

    static bool looks_mixed(const QLineEdit& line) {
        return line.text().isEmpty() && line.placeholderText() == "Mixed";
    }

    static void show_weather(OpenProject& editor) {
        editor->activate("b");
        editor->project().docks().show(*editor->project().docks().weather);
        QApplication::processEvents();
    }

    /// Returns how many it has turned the wheel over.
    static int turn_wheel_over_every_control(QScrollArea& panel) {
        panel.setMaximumHeight(150);
        if (!QTest::qWaitFor([&panel] { return panel.verticalScrollBar()->maximum() > 0; }, 30'000)) {
            return 0;
        }
        int count = 0;
        for (QWidget* control : panel.findChildren<QWidget*>()) {
            const bool holds_value = control->inherits("QAbstractSpinBox") || control->inherits("QComboBox") ||
                                     control->inherits("QSlider");
            if (!holds_value || !control->isVisible() || !control->isEnabled()) {
                continue;
            }
            if (++count % 2 == 0) {
                control->setFocus();
            }
            panel.ensureWidgetVisible(control);
            const QWidget* const focus = QApplication::focusWidget();
            const QVariant value = control->metaObject()->userProperty().read(control);
            const int scrolled = panel.verticalScrollBar()->value();
            const QPoint at = control->rect().center();
            QWheelEvent wheel(at, control->mapToGlobal(at), {}, {0, scrolled > 0 ? 120 : -120}, {}, {},
                              Qt::NoScrollPhase, false);
            QSpontaneKeyEvent::setSpontaneous(&wheel); // Only the system's own events pass on to a parent.
            qApp->notify(control, &wheel);
            if (panel.verticalScrollBar()->value() == scrolled || QApplication::focusWidget() != focus ||
                control->metaObject()->userProperty().read(control) != value) {
                throw std::runtime_error(
                    fmt::format("the wheel went to control {} of the {}", count, panel.metaObject()->className()));
            }
        }
        panel.setMaximumHeight(QWIDGETSIZE_MAX);
        return count;
    }

private Q_SLOTS:
    void a_message_is_typed_in_order_while_rows_come_and_go() {
        OpenProject editor(files());
        editor->press(Qt::Key_I);
        editor->click({1'000, 1'200});
        editor->click_on(part_of<QPlainTextEdit>(editor, "message"));
        editor->type("H");
        editor->press(Qt::Key_Backspace);
        editor->type("Hello pilot");
        QCOMPARE(editor->selected().text(key::message), "Hello pilot");
        QVERIFY(editor->find<editor::FieldEditor>("style").isEnabled());
    }

    void a_refresh_keeps_the_focus_the_selection_and_what_is_typed() {
        OpenProject editor(files());
        editor->click({400, 700});
        auto& note = part_of<QLineEdit>(editor, "note");
        editor->click_on(note);
        editor->press(Qt::Key_End);
        editor->type("bcd");
        editor->press(Qt::Key_Left, Qt::ShiftModifier);
        editor.write("levels/a.yaml", files()["levels/a.yaml"] + "par_time: 9\n");
        editor->project().workspace().refresh();
        QCOMPARE(editor->level().settings.number(key::par_time), 9.0);
        editor->type("X");
        editor->press(Qt::Key_Return);
        QCOMPARE(editor->object("one").text(Key<std::string>("own/note")), "AbcX");

        show_weather(editor);
        editor->click_on(editor->find<QPlainTextEdit>("report"));
        editor->type("EICK 1807");
        editor.write("levels/b.yaml", files()["levels/b.yaml"] + "par_time: 9\n");
        editor->project().workspace().refresh();
        editor->type("30Z");
        QCOMPARE(editor->find<QPlainTextEdit>("report").toPlainText(), "EICK 180730Z");
    }

    void the_caret_stays_in_the_settings_and_a_default_hands_over_its_focus() {
        OpenProject editor(files());
        editor->click({1'700, 700});
        editor->click_on(editor->find<QToolButton>("set speed"));
        editor->type("33");
        editor->press(Qt::Key_Return);
        QCOMPARE(editor->object("usual").number(key::speed), 33.0);

        editor->open_topic({"Game"});
        editor->enter("name", "Rim");
        editor->type("fire");
        editor->press(Qt::Key_Return);
        QCOMPARE(editor->document().project()->text(key::name), "Rimfire");
    }

    void a_mixed_number_looks_mixed_and_takes_the_first_object_s_value() {
        OpenProject editor(files());
        select_two(editor, {400, 300});
        QVERIFY(looks_mixed(part_of<QLineEdit>(editor, "radius")) &&
                !looks_mixed(part_of<QLineEdit>(editor, "gravity")));
        editor->click_on(part_of<QLineEdit>(editor, "radius"));
        editor->press(Qt::Key_Up);
        editor->press(Qt::Key_Tab);
        QCOMPARE(editor->document().history().count(), 0);
        editor->enter("radius", "56");
        QVERIFY(editor->object("big").number(key::radius) == 56 &&
                editor->object("small").number(key::radius) == 56);
        QCOMPARE(part_of<QLineEdit>(editor, "radius").text(), "56 px");
        editor->undo();
        QVERIFY(looks_mixed(part_of<QLineEdit>(editor, "radius")));

        select_two(editor, {1'300, 700}); // One has its kind's speed, which is not the table's 70.
        QVERIFY(looks_mixed(part_of<QLineEdit>(editor, "speed")));
    }

    void a_mixed_flag_and_option_look_mixed_and_are_set_for_all() {
        OpenProject editor(files());
        select_two(editor, {400, 300});
        QCOMPARE(part_of<QCheckBox>(editor, "goal").checkState(), Qt::PartiallyChecked);
        for (const bool is_goal : {true, false, true}) {
            editor->click_on(part_of<QCheckBox>(editor, "goal"));
            QVERIFY(editor->object("big").flag(key::goal) == is_goal &&
                    editor->object("small").flag(key::goal) == is_goal);
        }

        auto& sprites = part_of<QComboBox>(editor, "sprite");
        QVERIFY(sprites.currentIndex() == -1 && sprites.placeholderText() == "Mixed");
        editor->click_on(sprites);
        sprites.view()->setCurrentIndex(sprites.model()->index(sprites.findText("builtin/boulder"), 0));
        QTest::keyClick(sprites.view(), Qt::Key_Return);
        QCOMPARE(editor->object("small").text(key::sprite), "builtin/boulder");
    }

    void mixed_pairs_texts_and_lists_lose_nothing_that_was_not_typed() {
        OpenProject editor(files());
        select_two(editor, {400, 700});
        editor->enter("grip", "2", 1);
        QCOMPARE(editor->object("one").pair(Key<Pair>("own/grip")), (Pair{1, 2}));
        QCOMPARE(editor->object("two").pair(Key<Pair>("own/grip")), (Pair{3, 2}));
        QVERIFY(looks_mixed(part_of<QLineEdit>(editor, "grip")) && looks_mixed(part_of<QLineEdit>(editor, "note")));
        editor->enter("note", "A");
        QCOMPARE(editor->object("two").text(Key<std::string>("own/note")), "A");
        editor->click_on(editor->find<QToolButton>("make alike"));
        QVERIFY(editor->object("one").list(Key<List>("own/keys")).size() == 2 &&
                editor->object("two").list(Key<List>("own/keys")) ==
                    editor->object("one").list(Key<List>("own/keys")));

        select_two(editor, {1'300, 300});
        auto& message = part_of<QPlainTextEdit>(editor, "message");
        QVERIFY(message.toPlainText().isEmpty() && message.placeholderText() == "Mixed");
        editor->click_on(message);
        editor->type("Hail");
        QCOMPARE(editor->object("bye").text(key::message), "Hail");
    }

    void a_number_box_does_sums_and_refuses_anything_else_whole() {
        OpenProject editor(files());
        editor->click({400, 300});
        const std::vector<std::pair<std::string, double>> entries{
            {"9*2", 18},         {"60+5", 65},     {"9x2", 65},    {"1/0", 65},     {"7*", 65},
            {"(1,5+2)*2 px", 7}, {"0.1+1.2", 1.3}, {"1,500", 1.3}, {"10 px*3", 30}, {"5-9", 1}};
        for (const auto& [text, radius] : entries) {
            editor->enter("radius", text);
            QVERIFY2(editor->selected().number(key::radius) == radius, text.c_str());
        }
        editor->enter("seed", "20/3");
        QCOMPARE(editor->selected().integer(key::seed), 7);
        editor->click_on(part_of<QLineEdit>(editor, "at"));
        editor->press(Qt::Key_End);
        editor->type("+25");
        editor->press(Qt::Key_Tab);
        QCOMPARE(editor->selected().pair(key::at), (Pair{425, 300}));

        show_weather(editor);
        editor->click_on(editor->find<QDoubleSpinBox>("wind"));
        editor->press(Qt::Key_A, Qt::ControlModifier);
        editor->type("9*2");
        editor->press(Qt::Key_Return);
        VERIFY_CONTAINS(editor->level().settings.text(key::weather), "18KT");
        for (QAbstractSpinBox* box : editor->window.findChildren<QAbstractSpinBox*>()) {
            QVERIFY2(dynamic_cast<editor::NumberBox*>(box) != nullptr, qPrintable(box->objectName()));
        }
    }

    void the_wheel_scrolls_every_panel_and_changes_no_value() {
        OpenProject editor(files());
        editor->click({400, 300});
        QVERIFY(turn_wheel_over_every_control(*editor->project().docks().inspector) >= 8);
        show_weather(editor);
        QVERIFY(turn_wheel_over_every_control(*editor->project().docks().weather) >= 10);
        editor->open_topic({"Ship"});
        QVERIFY(turn_wheel_over_every_control(*editor->find<editor::SettingsPage>().findChild<QScrollArea*>(
                    {}, Qt::FindDirectChildrenOnly)) >= 8);
        QVERIFY(std::ranges::none_of(editor->project().workspace().documents(), &editor::Document::is_modified));
    }
};

ORRERY_TEST(FormsTest)

} // namespace orrery::test

#include "forms_test.moc"
