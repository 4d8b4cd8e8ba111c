#include "editor/document/edits.h"
#include "editor/document/removal.h"
#include "formats/source/types/planet.h"
#include "tests/editor/editor_driver.h"

#include <QMessageBox>
#include <QSettings>

namespace orrery::test {

class EditingTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view original =
        "\xEF\xBB\xBF# Keep me.\r\n"
        "format: 1\r\n"
        "kind: orbit\r\n"
        "size: [2000, 1500]\r\n"
        "objects:\r\n"
        "  - {id: start,  type: start,  at: [200, 300]}\r\n"
        "  - {id: home,   type: planet, at: [1500, 1000], goal: true}  # the goal\r\n"
        "  - {id: ember,  type: planet, at: [800, 700], radius: 80}\r\n";

    std::string on_disk() const { return read_text(project_->path("levels/a.yaml")); }

    std::optional<Scratch> project_;
    std::optional<EditorDriver> editor_;

private Q_SLOTS:
    void init() {
        editor_.reset();
        QSettings().clear();
        project_.emplace().write("orrery.yaml", "format: 1\nname: A\n");
        project_->write("levels/a.yaml", original);
        QVERIFY(editor_.emplace().window.open_project(project_->path()));
        QApplication::processEvents();
    }

    void cleanup() { editor_.reset(); }

    void a_drag_is_one_undo_step_and_changes_one_line() {
        editor_->drag({820, 700}, {1'020, 700});
        const double x = editor_->selected().pair(key::at).x;
        VERIFY_NEAR(x, 1'000, 4);
        editor_->press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(on_disk(), std::string(original).replace(original.find("800"), 3, fmt::format("{}", x)));

        editor_->press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!editor_->document().history().canUndo());
        editor_->press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(on_disk(), std::string(original));
        editor_->press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(editor_->selected().pair(key::at).x, x);
    }

    void escape_takes_back_a_drag() {
        editor_->drag({800, 700}, {300, 900}, Qt::LeftButton,
                      [this] { QTest::keyClick(&editor_->canvas(), Qt::Key_Escape); });
        QCOMPARE(editor_->document().history().count(), 0);
        QVERIFY(!editor_->document().is_modified());
    }

    void a_box_selects_and_delete_removes() {
        editor_->drag({600, 500}, {1'700, 1'200});
        QCOMPARE(editor_->document().selection().size(), 2);
        editor_->click({200, 300}, Qt::ShiftModifier);
        editor_->click({1'500, 1'000}, Qt::ShiftModifier);
        editor_->press(Qt::Key_Delete);
        QCOMPARE(editor_->level().objects.size(), 1);
        QCOMPARE(editor_->level().objects.begin()->second.text(key::id), "home");
        editor_->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(std::string(as_text(editor_->document().bytes())), std::string(original));
    }

    void an_object_deleted_under_a_held_button_is_not_selected_again() {
        const QPoint on_planet = editor_->to_screen({800, 700});
        QTest::mousePress(&editor_->canvas(), Qt::LeftButton, {}, on_planet);
        editor::remove_selection(editor_->document());
        QTest::mouseRelease(&editor_->canvas(), Qt::LeftButton, {}, on_planet);
        QCOMPARE(editor_->level().objects.size(), 2);
        QVERIFY(editor_->document().selection().empty());
    }

    void the_start_tool_moves_the_one_start() {
        editor_->press(Qt::Key_S);
        editor_->click({400, 1'200});
        QCOMPARE(editor_->level().all(Trait::Craft).size(), 1);
        VERIFY_NEAR(editor_->level().all(Trait::Craft)[0]->pair(key::at).y, 1'200, 3);
    }

    void the_wheel_zooms_at_the_pointer_and_the_middle_button_pans() {
        const editor::Viewport& view = editor_->canvas().viewport();
        const editor::Viewport before = view;
        QWheelEvent wheel(QPointF(100, 200), {}, {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&editor_->canvas(), &wheel);
        VERIFY_NEAR(view.units_per_px, before.units_per_px / 1.5625, 1e-9);
        QCOMPARE(view.to_level({100, 200}), before.to_level({100, 200}));
        const QPointF centre = view.centre;
        editor_->drag({800, 700}, {900, 700}, Qt::MiddleButton);
        VERIFY_NEAR(view.centre.x(), centre.x() - 100, 2);
        QVERIFY(!editor_->document().is_modified());
    }

    void the_overlay_follows_a_planet_during_a_drag() {
        const auto brightness = [this] {
            return qRed(editor_->canvas().grab().toImage().pixel(
                editor_->canvas().viewport().to_screen(QPointF(512, 1'280)).toPoint()));
        };
        brightness();
        QTRY_VERIFY_WITH_TIMEOUT(editor_->canvas().gravity().is_current(), 60'000);
        const int before = brightness();
        editor_->drag({800, 700}, {400, 1'280}, Qt::LeftButton,
                      [&] { QTRY_VERIFY_WITH_TIMEOUT(brightness() > before + 60, 60'000); });
        editor_->press(Qt::Key_G, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(brightness() < 30, 60'000);
    }

    void what_is_typed_but_not_entered_is_saved() {
        editor_->click({800, 700});
        editor_->type_in("gravity", "-12,5");
        editor_->press(Qt::Key_S, Qt::ControlModifier);
        VERIFY_CONTAINS(on_disk(), "radius: 80, gravity: -12.5}");
        editor_->press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!editor_->selected().is_set(key::gravity));
        editor_->click({50, 1'400});
        editor_->type_in("name", "<b>A: \"b\"");
        editor_->press(Qt::Key_S, Qt::ControlModifier);
        VERIFY_CONTAINS(on_disk(), "kind: orbit\r\nname: \"<b>A: \\\"b\\\"\"\r\n");
    }

    void escape_forgets_what_was_typed_and_a_number_out_of_range_is_clamped() {
        editor_->click({800, 700});
        editor_->type_in("radius", "99");
        editor_->press(Qt::Key_Escape);
        QVERIFY(editor_->canvas().hasFocus() && !editor_->document().is_modified());
        editor_->type_in("gravity", "99999");
        editor_->press(Qt::Key_Return);
        QVERIFY(editor_->canvas().hasFocus());
        QCOMPARE(editor_->selected().number(key::gravity), 2'000.0);
    }

    void keys_in_a_panel_leave_the_level_alone() {
        editor_->click({800, 700});
        editor_->type_in("radius", "70");
        editor_->press(Qt::Key_S, Qt::ControlModifier);
        editor_->project().workspace().refresh();
        QVERIFY(editor_->window.findChild<editor::Inspector*>()->isAncestorOf(QApplication::focusWidget()));
        editor_->window.findChild<editor::ProblemsPanel*>()->setFocus();
        editor_->press(Qt::Key_Delete);
        QCOMPARE(editor_->level().objects.size(), 3);
    }

    void one_field_is_set_on_many_objects() {
        editor_->drag({600, 500}, {1'700, 1'200});
        editor_->type_in("radius", "33");
        editor_->press(Qt::Key_Return);
        QVERIFY(std::ranges::all_of(editor_->level().all(Trait::Gravity),
                                    [](const Record* planet) { return planet->number(key::radius) == 33; }));
        QCOMPARE(editor_->document().history().count(), 1);
    }

    void problems_follow_unsaved_edits_and_lead_to_their_object() {
        editor_->drag({200, 300}, {800, 700});
        editor_->click({50, 1'400});
        QTRY_VERIFY_WITH_TIMEOUT(
            editor_->problems().starts_with("levels/a.yaml:6:36: warning: the start 'start' is inside a planet"),
            60'000);
        auto* list = editor_->window.findChild<editor::ProblemsPanel*>();
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(list->topLevelItem(0)).center());
        QCOMPARE(editor_->selected().text(key::id), "start");
        editor_->press(Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE_WITH_TIMEOUT(editor_->problems(), "", 60'000);
    }

    void a_file_that_does_not_parse_opens_as_text_and_can_be_mended() {
        project_->write("levels/b.yaml", "format: 1\r\nkind: orbit\r\nobjects: []\r\nsize: [500, 500");
        editor_->project().workspace().refresh();
        editor_->activate("b");
        editor::DocumentPage& page = *editor_->project().tabs().current();
        QVERIFY(page.shows_text());
        QTRY_COMPARE_WITH_TIMEOUT(page.text_view().extraSelections().size(), 1, 60'000);
        editor_->press(Qt::Key_End, Qt::ControlModifier);
        editor_->press(Qt::Key_BracketRight);
        editor_->press(Qt::Key_T, Qt::ControlModifier);
        QVERIFY(!page.shows_text());
        editor_->press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(read_text(project_->path("levels/b.yaml")),
                 "format: 1\r\nkind: orbit\r\nobjects: []\r\nsize: [500, 500]");
        editor_->press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(page.shows_text());
    }

    void a_change_from_outside_is_loaded_and_never_overwritten_unasked() {
        const std::string outside = std::string(original) + "par_time: 5\r\n";
        project_->write("levels/a.yaml", outside);
        QTRY_COMPARE_WITH_TIMEOUT(editor_->level().settings.number(key::par_time), 5.0, 60'000);
        QVERIFY(!editor_->document().is_modified());

        editor_->drag({800, 700}, {900, 700});
        project_->write("levels/a.yaml", original);
        editor_->when_asked([](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
        editor_->press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(on_disk(), std::string(original));
        QVERIFY(editor_->document().is_modified());
    }

    void closing_with_unsaved_changes_asks() {
        editor_->drag({800, 700}, {900, 700});
        editor_->answer_with_button(QMessageBox::Cancel);
        QVERIFY(!editor_->window.close());
        editor_->answer_with_button(QMessageBox::Save);
        editor_->press(Qt::Key_W, Qt::ControlModifier);
        QCOMPARE(editor_->project().tabs().count(), 0);
        QVERIFY(on_disk() != original);
        QVERIFY(editor_->window.open_project(project_->write("levels/z.yaml", original)));
        QCOMPARE(editor_->document().level_id(), "z");
    }
};

ORRERY_TEST(EditingTest)

} // namespace orrery::test

#include "editing_test.moc"
