#include "tests/editor/editor_driver.h"
#include "tests/support/flying.h"

#include <QDockWidget>
#include <QKeySequenceEdit>
#include <QLineEdit>
#include <QPushButton>
#include <QStatusBar>
#include <QToolButton>

namespace orrery::test {

class PanelsTest : public QObject {
    Q_OBJECT

    static std::map<std::string, std::string> one_level(std::string_view more = "") {
        return {{"levels/a.yaml", orbit_level(fmt::format("{{id: s, type: start, at: [200, 300]}}, "
                                                          "{{id: g, type: planet, at: [900, 900], goal: true}}, {}",
                                                          more))}};
    }

    static void click_row(const QAbstractItemView& view, int row, int column = 0) {
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                          view.visualRect(view.model()->index(row, column)).center());
    }

private Q_SLOTS:
    void one_click_mends_a_problem_data() {
        QTest::addColumn<std::string>("level");
        QTest::addColumn<std::string>("problem");
        const std::string start = "{id: s, type: start, at: [200, 300]}, ";
        const std::string goal = "{id: g, type: planet, at: [230, 310], radius: 20, goal: true";
        QTest::newRow("buried") << orbit_level(start + "{id: g, type: planet, at: [210, 300], goal: true}")
                                << std::string("inside a planet");
        QTest::newRow("no goal") << orbit_level(start) << std::string("goal");
        QTest::newRow("no start") << orbit_level(goal + "}") << std::string("start");
        QTest::newRow("misspelt")
            << orbit_level(start + "{id: g, type: planet, at: [900, 900], goal: true, sprite: builtin/planet_rok}")
            << std::string("planet_rok");
        QTest::newRow("sunk") << surface_level("{id: s, type: start, at: [9, 9], altitude: 900}, {id: g, type: "
                                               "gate, at: [5000, 9], altitude: 900}, "
                                               "{id: b, type: beacon, at: [900, 900], altitude: -500}")
                              << std::string("'b'");
    }

    void one_click_mends_a_problem() {
        QFETCH(std::string, level);
        QFETCH(std::string, problem);
        OpenProject editor({{"levels/a.yaml", level}});
        QTRY_VERIFY_WITH_TIMEOUT(!editor->problems().empty(), 60'000);
        VERIFY_CONTAINS(editor->problems(), problem);
        QTest::mouseClick(editor->find<editor::ProblemsPanel>().findChild<QToolButton*>(), Qt::LeftButton);
        QTRY_COMPARE_WITH_TIMEOUT(editor->problems(), "", 60'000);
        QCOMPARE(editor->document().history().count(), 1);
    }

    void hidden_and_locked_layers_cannot_be_picked_and_stay_out_of_the_file() {
        OpenProject editor(one_level());
        editor->project().docks().show(*editor->project().docks().layers);
        editor->click({900, 900});
        editor->answer_with_name("Rocks");
        editor->click_button("add layer");
        editor->press(Qt::Key_S, Qt::ControlModifier);
        const std::string saved = editor.on_disk("levels/a.yaml");
        VERIFY_CONTAINS(saved, "layer: Rocks");

        const QTreeWidget& list = *editor->find<editor::LayersPanel>().findChild<QTreeWidget*>();
        for (const int column : {editor::LayersPanel::Shown, editor::LayersPanel::Locked}) {
            click_row(list, 1, column);
            editor->click({900, 900});
            QVERIFY(editor->document().selection().empty());
            click_row(list, 1, column);
            editor->click({900, 900});
            QCOMPARE(editor->selected().text(key::id), "g");
        }
        click_row(list, 1, editor::LayersPanel::Shown);
        editor.reopen();
        QVERIFY(editor->document().layers().hidden.contains("Rocks"));
        QCOMPARE(editor.on_disk("levels/a.yaml"), saved);
    }

    void the_outliner_finds_and_the_history_goes_back() {
        OpenProject editor(one_level("{id: b1, type: beacon, at: [5, 5]}, {id: b2, type: beacon, at: [500, 5]}"));
        editor->press(Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "BEAC");
        editor->press(Qt::Key_Return);
        editor->press(Qt::Key_Delete);
        QVERIFY(editor->level().objects.size() == 2 && editor->level().all(Trait::Lamp).empty());

        editor->project().docks().show(*editor->project().docks().history);
        click_row(editor->find<editor::HistoryPanel>(), 0);
        QTRY_COMPARE(editor->level().objects.size(), 4);
    }

    void a_click_on_the_minimap_moves_the_view() {
        OpenProject editor(one_level());
        editor->trigger("zoom in");
        auto& minimap = editor->find<editor::Minimap>();
        QTest::mouseClick(&minimap, Qt::LeftButton, {}, minimap.rect().center() + QPoint(30, -30));
        QVERIFY(editor->canvas().viewport().centre.x() > 1'200 && editor->canvas().viewport().centre.y() < 850);
    }

    void a_budget_follows_edits_and_opens_to_its_users() {
        OpenProject editor(one_level());
        const QTreeWidget& list = *editor->find<editor::BudgetsPanel>().findChild<QTreeWidget*>();
        QTRY_VERIFY_WITH_TIMEOUT(list.topLevelItemCount() == 5, 120'000);
        const QString main_memory = list.topLevelItem(1)->text(1);
        click_row(list, 0);
        QVERIFY(list.topLevelItem(0)->isExpanded() && list.topLevelItem(0)->childCount() > 1);
        editor->press(Qt::Key_L);
        editor->drag({900, 900}, {1'400, 900});
        QTRY_VERIFY_WITH_TIMEOUT(list.topLevelItem(1)->text(1) != main_memory, 120'000);
    }

    void the_palette_runs_a_command_by_some_of_its_letters() {
        OpenProject editor(one_level());
        editor->when_asked([](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), "sel all");
            QTest::keyClick(dialog.findChild<QLineEdit*>(), Qt::Key_Return);
        });
        editor->press(Qt::Key_P, Qt::ControlModifier);
        QCOMPARE(editor->document().selection().size(), 2);
    }

    void shortcuts_panels_and_recent_projects_are_remembered() {
        OpenProject editor(one_level());
        editor->when_asked([](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>("search"), "select all");
            QTest::keyClick(dialog.findChild<QKeySequenceEdit*>(), Qt::Key_P);
            dialog.reject();
        });
        editor->trigger("shortcuts");
        editor->trigger("show minimap");
        editor.reopen();
        editor->press(Qt::Key_P);
        QCOMPARE(editor->document().selection().size(), 2);
        QVERIFY(!editor->project().docks().minimap->isVisible());

        const EditorDriver welcomed;
        click_row(welcomed.find<QAbstractItemView>(), 0);
        QTRY_VERIFY(welcomed.window.project() != nullptr);
        QCOMPARE(welcomed.project().workspace().root(), editor->project().workspace().root());
    }

    void the_welcome_page_opens_a_copy_of_the_sample() {
        const Scratch home;
        const fs::path copy = home.path("orrery-sample");
        for (const bool is_copied_already : {false, true}) {
            EditorDriver editor;
            editor.answer_with_file(home.path());
            editor.click_button("try lantern-road");
            QTRY_VERIFY(editor.window.project() != nullptr);
            QCOMPARE(editor.project().workspace().root(), copy);
            QCOMPARE(editor.project().workspace().project().settings.text(key::name),
                     is_copied_already ? "Mine" : "The Lantern Road");
            home.write("orrery-sample/orrery.yaml", "format: 1\nname: Mine\n");
        }
    }

    void the_welcome_page_offers_the_second_sample() {
        const Scratch home;
        EditorDriver editor;
        editor.answer_with_file(home.path());
        editor.click_button("try full-fathom");
        QTRY_VERIFY(editor.window.project() != nullptr);
        QCOMPARE(editor.project().workspace().root(), home.path("orrery-full-fathom"));
        QCOMPARE(editor.project().workspace().project().settings.text(key::name), "Full Fathom");
    }

    void a_bake_can_be_cancelled() {
        OpenProject editor(one_level());
        editor->project().bake(Target::Psx);
        QTest::mouseClick(editor->window.findChild<QToolButton*>("cancel bake"), Qt::LeftButton);
        QTRY_VERIFY_WITH_TIMEOUT(editor->project().statusBar()->currentMessage().startsWith("Cancelled"), 60'000);
        QVERIFY(!fs::exists(editor.path("baked/psx")));
    }
};

ORRERY_TEST(PanelsTest)

} // namespace orrery::test

#include "panels_test.moc"
