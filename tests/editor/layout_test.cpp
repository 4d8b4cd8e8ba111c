#include "editor/forms/screen_guard.h"
#include "tests/editor/editor_driver.h"
#include "tests/support/flying.h"
#include "tests/support/pictures.h"

#include <QMessageBox>
#include <QToolBar>

namespace orrery::test {

class LayoutTest : public QObject {
    Q_OBJECT

    static std::map<std::string, std::string> project_files() {
        const Bytes hills =
            heightmap_png({65, 65}, [](int x, int y) { return 8'000 + 6'000 * ((x / 8 + y / 8) % 7); });
        return {
            {"terrain/hills.png", std::string(as_text(hills))},
            {"levels/a.yaml", "format: 1\nkind: orbit\nsize: [4400, 3000]\nobjects:\n"
                              "  - {id: start, type: start, at: [200, 300]}\n"
                              "  - {id: rock, type: prop, at: [2000, 2000], radius: 18}\n"
                              "  - {id: home, type: planet, at: [4000, 2000], radius: 60, goal: true}\n"},
            {"levels/b.yaml",
             "format: 1\nkind: surface\nsize: [8000, 8000]\nobjects:\n"
             "  - {id: land, type: terrain, heightmap: hills, at: [4000, 4000], size: [8000, 8000], grid: 65}\n"}};
    }

private Q_SLOTS:
    void the_search_fits_beside_a_tab_of_settings_and_finds_a_default_kind() {
        OpenProject editor({{"levels/a.yaml", orbit_level("{id: gun, type: enemy, at: [9, 9]}")}});
        editor->trigger("settings");
        editor->project().tabs().open("levels/a.yaml");
        editor->trigger("find in project");
        editor->type("turret");
        QTRY_VERIFY(editor->find<QLabel>("hit count").text().startsWith("1 hit"));
        QVERIFY(editor->window.minimumSizeHint().width() < 1'366);
    }

    void undo_in_another_tab_asks_before_it_takes_back_a_level_with_work_in_it() {
        OpenProject editor({{"levels/a.yaml", orbit_level("")}});
        editor->answer_with_name("b");
        editor->press(Qt::Key_N, Qt::ControlModifier);
        editor->trigger("beacon");
        editor->click({700, 900});
        editor->trigger("save");
        editor->project().tabs().open("levels/a.yaml");
        editor->answer_with_button(QMessageBox::Cancel);
        editor->undo();
        QVERIFY(fs::exists(editor.path("levels/b.yaml")));
        editor->answer_with_button(QMessageBox::Yes);
        editor->undo();
        QVERIFY(!fs::exists(editor.path("levels/b.yaml")));
    }

    void a_small_window_is_mostly_canvas_and_hides_no_option() {
        OpenProject editor(project_files());
        const QSize screen(1'366, 768);
        editor->window.resize(screen);
        editor->trigger("reset panels");
        for (const char* id : {"a", "b"}) {
            editor->activate(id);
            for (QAction* tool : editor->project().tools().actions()) {
                if (tool->isVisible()) {
                    editor->trigger(tool->objectName());
                    const QWidget& options = editor->project().tools().options();
                    QTRY_VERIFY2(options.isVisible() && options.width() >= options.sizeHint().width(),
                                 qPrintable(tool->text()));
                }
            }
            QCOMPARE(editor->window.size(), screen);
            QVERIFY(editor->canvas().width() * editor->canvas().height() >=
                    0.55 * screen.width() * screen.height());
        }
        editor->click_on(editor->find<QToolButton>("problems button"));
        QVERIFY(editor->project().docks().problems->isVisible());
        editor->click_on(editor->find<QToolButton>("problems button"));
        QVERIFY(!editor->project().docks().problems->isVisible());

        const QWidget& balance = editor->project().playtesting().show_balance();
        QCOMPARE(balance.size().boundedTo(editor::room_on_screen(balance)), balance.size());
    }

    void small_objects_have_their_true_size_and_a_click_brings_the_inspector_back() {
        OpenProject editor(project_files());
        const editor::LevelShapes shapes(editor->project().workspace(), editor->document(),
                                         editor->canvas().viewport().units_per_px);
        QCOMPARE(shapes.bounds_of(editor->object("rock")).width(), 36);

        editor::Docks& docks = editor->project().docks();
        for (int click = 0; click < 2; ++click) { // The second changes no selection.
            docks.show(*docks.runs);
            QTRY_VERIFY(docks.inspector->parentWidget()->visibleRegion().isEmpty());
            editor->click({2'030, 2'000});
            QCOMPARE(editor->selected().text(key::id), "rock");
            QTRY_VERIFY(!docks.inspector->parentWidget()->visibleRegion().isEmpty());
        }
    }

    void a_surface_level_has_its_own_icon_and_relief_on_the_minimap() {
        OpenProject editor(project_files());
        const auto icon_of = [&](const QString& id) {
            return editor->point_at(id).currentIndex().data(Qt::DecorationRole).value<QIcon>().pixmap(18).toImage();
        };
        QVERIFY(icon_of("a") != icon_of("b"));

        editor->activate("b");
        const QImage map = editor->find<editor::Minimap>().grab().toImage();
        QSet<QRgb> colours;
        for (int step = -20; step < 20; ++step) {
            colours << map.pixel(map.rect().center() + QPoint(step, 3));
        }
        QVERIFY(colours.size() > 10);
    }
};

ORRERY_TEST(LayoutTest)

} // namespace orrery::test

#include "layout_test.moc"
