#include "editor/document/edits.h"
#include "editor/document/renaming.h"
#include "editor/forms/field_editor.h"
#include "formats/source/types/spawner.h"
#include "formats/source/types/trigger.h"
#include "formats/source/types/wall.h"
#include "tests/editor/editor_driver.h"
#include "tests/support/flying.h"

#include <QPainterPath>
#include <QStatusBar>
#include <QToolButton>

#include <numbers>

namespace orrery::test {

class ShapesTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view cave = "  - {id: cave, type: wall, at: [0, 0], hollow: true, points: [[200, "
                                             "200], [1800, 200], [1800, 1300], [200, "
                                             "1300]]}\n";
    static constexpr std::string_view block =
        "  - {id: block, type: wall, at: [1000, 700], points: [[-200, -200], [200, -200], [200, 200], [0, 300], "
        "[-200, 200]]}\n";

    /// Shows the level at one pixel for every four px, so that a click lands on a known place.
    void open(std::string_view objects, std::string_view settings = {}, const std::string& project = {}) {
        project_.emplace(std::map<std::string, std::string>{
            {"orrery.yaml", "format: 1\nname: A\n" + project},
            {"levels/a.yaml", fmt::format("format: 1\nkind: orbit\nsize: [2000, 1500]\n{}objects:\n"
                                          "  - {{id: start, type: start, at: [400, 400]}}\n{}",
                                          settings, objects)}});
        QApplication::processEvents(); // The docks take their first sizes, which resizes the canvas.
        editor::Canvas& canvas = editor()->canvas();
        canvas.look_at(QPointF(1'000, 752) + QPointF(canvas.width() % 2, canvas.height() % 2) * 2, 4);
        canvas.setFocus();
    }

    OpenProject& editor() { return *project_; }
    int steps() { return editor()->document().history().index(); }
    QString status() { return editor()->project().statusBar()->currentMessage(); }

    static QPolygonF corners_of(const Record& object) {
        return editor::to_qpolygon(outline_of(object)).translated(editor::to_qpoint(object.pair(key::at)));
    }

    /// By Qt's test of a point in a polygon, and not the editor's.
    bool is_rock(QPointF at) {
        return std::ranges::any_of(editor()->level().objects, [at](const auto& keyed) {
            return keyed.second.has(key::hollow) &&
                   corners_of(keyed.second).containsPoint(at, Qt::OddEvenFill) != keyed.second.flag(key::hollow);
        });
    }

    QColor colour_at(QPointF at) { return editor()->canvas().grab().toImage().pixelColor(editor()->to_screen(at)); }

    QList<QPointF> grips(editor::ToolOverlay::Grip kind) {
        QList<QPointF> found;
        for (const auto& [at, grip] : editor()->canvas().overlay().grips) {
            if (grip == kind) {
                found << at;
            }
        }
        return found;
    }

    void stroke(const QList<QPointF>& places, Qt::KeyboardModifiers modifiers = {}) {
        QTest::mousePress(&editor()->canvas(), Qt::LeftButton, modifiers, editor()->to_screen(places.front()));
        for (const QPointF place : places) {
            QTest::mouseMove(&editor()->canvas(), editor()->to_screen(place));
        }
        QTest::mouseRelease(&editor()->canvas(), Qt::LeftButton, modifiers, editor()->to_screen(places.back()));
    }

    static std::string round_wall(int points) {
        std::vector<std::string> corners;
        for (int index = 0; index < points; ++index) {
            const QPointF at = QLineF::fromPolar(500 + 20 * (index % 2), 360.0 * index / points).p2();
            corners.push_back(fmt::format("[{:.2f}, {:.2f}]", at.x(), at.y()));
        }
        return fmt::format("  - {{id: round, type: wall, at: [1200, 800], points: [{}]}}\n",
                           fmt::join(corners, ", "));
    }

    std::optional<OpenProject> project_;

private Q_SLOTS:
    void cleanup() { project_.reset(); }

    void a_rectangle_and_a_circle_are_dragged_out() {
        open("");
        editor()->press(Qt::Key_A);
        editor()->drag({600, 600}, {1'000, 680});
        QCOMPARE(corners_of(editor()->selected()).boundingRect(), QRectF(600, 600, 400, 80));
        QCOMPARE(steps(), 1);
        editor()->press(Qt::Key_Q);
        editor()->press(Qt::Key_Q);
        editor()->drag({1'400, 400}, {1'400, 520});
        QCOMPARE(editor()->selected().number(key::radius), 120);
        QVERIFY(!editor()->selected().is_set(key::size));
    }

    void a_polygon_is_drawn_by_clicks_or_freehand() {
        open("");
        editor()->press(Qt::Key_Z);
        editor()->press(Qt::Key_Q);
        const QPolygonF corners({{600, 600}, {1'000, 600}, {800, 900}});
        for (const QPointF corner : corners + QList{QPointF(100, 100)}) {
            editor()->click(corner);
        }
        editor()->press(Qt::Key_Backspace);
        editor()->press(Qt::Key_Return);
        QCOMPARE(corners_of(editor()->selected()), corners);

        stroke(editor::circle_about({1'400, 900}, 300));
        VERIFY_NEAR(std::abs(geometry::signed_area(outline_of(editor()->selected()))) /
                        (std::numbers::pi * 300 * 300),
                    1, 0.04);
        QVERIFY(editor()->selected().list(key::points).size() < 45);
        QCOMPARE(steps(), 2);

        editor()->click({200, 200});
        editor()->press(Qt::Key_Return);
        QVERIFY(status().contains("three corners"));
        editor()->press(Qt::Key_Escape);
        QCOMPARE(steps(), 2);
    }

    void a_cave_is_picked_by_its_rock_and_not_its_inside() {
        open(cave);
        editor()->click({1'000, 700});
        QVERIFY(editor()->document().selection().empty());
        editor()->click({100, 700});
        QCOMPARE(editor()->selected().text(key::id), "cave");
        editor()->drag({300, 300}, {500, 500});
        QCOMPARE(editor()->selected().text(key::id), "start");
        QCOMPARE(editor()->document().selection().size(), 1U);
    }

    void rock_has_a_lit_edge_but_no_seams_or_bridges() {
        open(
            std::string(cave) +
            "  - {id: ledge, type: wall, at: [301, 700], size: [202, 200]}\n"
            "  - {id: holed, type: wall, at: [1000, 400], points: [[0, 0], [600, 0], [600, 600], [0, 600], [0, 0], "
            "[201, 199], [200, 400], [400, 400], [400, 200], [201, 199]]}\n");
        const int rock = colour_at({100, 1'000}).lightness();
        QVERIFY(rock > colour_at({604, 1'004}).lightness() + 15);
        QVERIFY(colour_at({196, 1'000}).lightness() > rock + 60);
        for (const QPointF inside : {QPointF(196, 700), QPointF(200, 700), QPointF(1'100, 500)}) {
            QVERIFY(colour_at(inside).lightness() < rock + 40);
        }
    }

    void what_a_drag_repaints_matches_a_whole_picture() {
        open(std::string(cave) + std::string(block));
        editor()->click({1'000, 700});
        editor()->canvas().repaint();
        editor()->drag({800, 500}, {600, 300}, Qt::LeftButton, [this] { editor()->canvas().repaint(); });
        const QImage patched = editor()->canvas().grab().toImage();
        const editor::Viewport view = editor()->canvas().viewport();
        editor()->canvas().look_at({}, 1);
        editor()->canvas().repaint();
        editor()->canvas().look_at(view.centre, view.units_per_px);
        const QImage whole = editor()->canvas().grab().toImage();
        int most = 0;
        for (int y = 0; y < whole.height() - 60; ++y) { // The gravity's legend comes when it is ready.
            for (int x = 0; x < whole.width(); ++x) {
                most = std::max(most, std::abs(qGray(whole.pixel(x, y)) - qGray(patched.pixel(x, y))));
            }
        }
        VERIFY_NEAR(most, 0, 24);
    }

    void points_are_moved_added_and_deleted_many_at_a_time() {
        open(block);
        editor()->click({1'000, 700});
        editor()->click({800, 500});
        editor()->click({1'200, 500}, Qt::ShiftModifier);
        editor()->drag({1'200, 500}, {1'200, 400});
        editor()->press(Qt::Key_Left, Qt::ShiftModifier);
        QCOMPARE(corners_of(editor()->selected()).first(3),
                 QList<QPointF>({{790, 400}, {1'190, 400}, {1'200, 900}}));
        QCOMPARE(steps(), 2);

        editor()->drag({992, 400}, {992, 300});
        QCOMPARE(corners_of(editor()->selected()).at(1), QPointF(990, 300));
        QCOMPARE(steps(), 3);
        editor()->drag({992, 300}, {600, 100}, Qt::LeftButton, [this] { editor()->press(Qt::Key_Escape); });
        QCOMPARE(corners_of(editor()->selected()).at(1), QPointF(990, 300));

        editor()->press(Qt::Key_M);
        editor()->drag({600, 200}, {1'400, 600});
        QCOMPARE(grips(editor::ToolOverlay::Grip::ChosenCorner).size(), 3);
        editor()->press(Qt::Key_Delete);
        QCOMPARE(corners_of(editor()->selected()), QPolygonF({{1'200, 900}, {1'000, 1'000}, {800, 900}}));
        editor()->click({1'200, 900});
        editor()->press(Qt::Key_Delete);
        QVERIFY(status().contains("three points"));
        editor()->press(Qt::Key_Escape);
        editor()->press(Qt::Key_Delete);
        QVERIFY(!editor()->level().key_of("block"));
    }

    void a_point_of_a_turned_polygon_snaps_to_another_corner() {
        open("  - {id: fin, type: wall, at: [1000, 700], heading: 90, points: [[0, 0], [400, 0], [0, 400]]}\n"
             "  - {id: bar, type: pad, at: [1501, 1001], size: [200, 100]}\n");
        editor()->trigger("snap to objects");
        editor()->click({900, 800});
        editor()->drag({1'000, 1'100}, {1'392, 1'044});
        VERIFY_NEAR(QLineF(corners_of(editor()->selected()).at(1), {1'401, 1'051}).length(), 0, 0.05);
    }

    void handles_resize_a_rectangle_and_scale_a_polygon() {
        open(std::string(block) + "  - {id: bar, type: wall, at: [400, 1000], size: [400, 200], heading: 90}\n");
        editor()->click({360, 1'000});
        editor()->drag({400, 1'200}, {400, 1'300});
        QCOMPARE(editor()->selected().pair(key::size), (Pair{500, 200}));
        QCOMPARE(editor()->selected().pair(key::at), (Pair{400, 1'050}));

        editor()->click({1'000, 700});
        const QList<QPointF> box = grips(editor::ToolOverlay::Grip::Size);
        editor()->drag(box.at(2), (box.at(0) + box.at(2)) / 2);
        VERIFY_NEAR(corners_of(editor()->selected()).boundingRect().width(), 200, 5);
    }

    void shapes_are_joined_cut_smoothed_and_simplified() {
        open("  - {id: slab, type: wall, at: [1000, 700], size: [800, 600]}\n"
             "  - {id: wing, type: wall, at: [1500, 700], size: [200, 400], heading: 90}\n"
             "  - {id: hole, type: wall, at: [900, 700], size: [200, 200]}\n");
        editor()->click({700, 500});
        editor()->click({1'600, 700}, Qt::ShiftModifier);
        editor()->press(Qt::Key_J, Qt::ControlModifier);
        QVERIFY(!editor()->level().key_of("wing") && is_rock({1'690, 700}) && !is_rock({1'500, 550}));
        editor()->click({860, 660}, Qt::ShiftModifier);
        editor()->trigger("cut out");
        QVERIFY(!is_rock({900, 700}) && is_rock({700, 700}));

        // A point at the end of the line to the hole goes without a tear.
        for (const QPointF corner : corners_of(editor()->selected())) {
            if (corners_of(editor()->selected()).count(corner) > 1 && corner.x() > 700 && corner.x() < 1'100) {
                editor()->click(corner);
            }
        }
        editor()->press(Qt::Key_Delete);
        QCOMPARE(geometry::corners_of(geometry::filled(outline_of(editor()->selected()))).size(), 11U);
        editor()->undo();

        editor()->trigger("smooth shape");
        editor()->trigger("smooth shape");
        QVERIFY(!is_rock({610, 410}) && !is_rock({900, 700}) && is_rock({700, 700}));
        const std::size_t smooth_count = editor()->selected().list(key::points).size();
        editor()->trigger("simplify shape");
        QVERIFY(editor()->selected().list(key::points).size() < smooth_count && !is_rock({900, 700}));
        QCOMPARE(steps(), 5);
    }

    void digging_starts_a_cave_and_puts_rock_back() {
        open("");
        editor()->press(Qt::Key_X);
        stroke({{400, 400}, {1'400, 400}, {1'400, 1'000}, {400, 1'000}, {400, 400}});
        QVERIFY(!is_rock({900, 460}) && is_rock({900, 490}) && is_rock({900, 700}) && is_rock({100, 100}));
        stroke({{900, 400}, {900, 1'000}});
        QVERIFY(!is_rock({900, 700}));
        stroke({{1'400, 700}}, Qt::ShiftModifier);
        QVERIFY(is_rock({1'400, 700}));
        QCOMPARE(editor()->level().objects.size(), 2U);
        QCOMPARE(steps(), 3);
        editor()->drag({400, 700}, {700, 700}, Qt::LeftButton, [this] { editor()->press(Qt::Key_Escape); });
        QVERIFY(is_rock({700, 700}));

        editor()->press(Qt::Key_S, Qt::ControlModifier);
        editor().reopen();
        QVERIFY(is_rock({700, 700}) && !is_rock({900, 700}));
        QVERIFY(std::ranges::count(editor().on_disk("levels/a.yaml"), '\n') > 20);
    }

    void digging_goes_through_walls_that_overlap() {
        open(std::string(cave) + "  - {id: ledge, type: wall, at: [300, 700], size: [400, 400]}\n");
        editor()->press(Qt::Key_X);
        stroke({{800, 700}, {100, 700}});
        QVERIFY(!is_rock({400, 700}) && !is_rock({120, 700}) && is_rock({400, 560}));
        editor()->undo();
        QVERIFY(!editor()->document().is_modified());
    }

    void the_largest_polygon_keeps_its_limit_and_saves_a_point_to_a_line() {
        open(round_wall(20'000));
        editor()->click({1'200, 800});
        editor()->trigger("smooth shape");
        QVERIFY(status().contains("20,000"));
        QCOMPARE(steps(), 0);
        QVERIFY(editor()->find<editor::FieldEditor>("points").findChildren<QWidget*>().size() < 3);

        editor()->press(Qt::Key_M);
        editor()->press(Qt::Key_A, Qt::ControlModifier);
        editor()->press(Qt::Key_Right);
        const std::string text = editor()->document().text();
        QVERIFY(std::ranges::count(text, '\n') > 20'000);
        QVERIFY(reads_back_as(text, editor()->level()));
        editor()->undo();
    }

    void the_inspector_changes_the_kind_of_area() {
        open(std::string(block) + "  - {id: ball, type: wall, at: [400, 1000], radius: 100}\n");
        editor()->click({1'000, 700});
        editor()->click_button("make rectangle");
        QCOMPARE(corners_of(editor()->selected()).boundingRect(), QRectF(800, 500, 400, 500));
        QVERIFY(!editor()->selected().is_set(key::points));
        editor()->click({400, 1'000}, Qt::ShiftModifier);
        editor()->enter("radius", "50");
        QCOMPARE(editor()->object("ball").number(key::radius), 50);
        QVERIFY(!editor()->object("block").is_set(key::radius));
    }

    void own_types_keep_their_defaults_and_a_spawner_offers_them() {
        open("  - {id: nest, type: spawner, at: [1400, 400]}\n", "",
             "types:\n  - {id: crate, like: cargo}\n"
             "  - {id: floe, like: wall, size: [300, 40], defaults: {texture: ice, friction: 0}}\n");
        editor()->trigger("place floe");
        editor()->click({800, 800});
        QCOMPARE(editor()->selected().number(key::friction), 0);
        QVERIFY(!editor()->selected().is_set(key::size) && is_rock({940, 800}));
        editor()->press(Qt::Key_Escape);
        editor()->click({1'400, 400});
        for (const char* kind : {"cargo", "crate"}) {
            editor()->choose_in("kind", kind);
            QCOMPARE(editor()->selected().text(key::kind), kind);
        }

        editor()->open_topic({"Own types", "floe"});
        editor()->find<editor::FieldEditor>("friction");
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, editor()->find<QToolButton>("set mass"));
        editor()->choose_in("like", "cargo");
        editor()->find<QToolButton>("set mass");
    }

    void only_gaps_that_are_too_narrow_are_marked() {
        open(std::string(cave) +
             "  - {id: tight, type: wall, at: [600, 1300], points: [[-100, 0], [0, -1084], [100, 0]]}\n"
             "  - {id: wide, type: wall, at: [1000, 1300], points: [[-100, 0], [0, -1070], [100, 0]]}\n"
             "  - {id: wedge, type: wall, at: [1400, 1300], points: [[0, 0], [390, -60], [390, -90]]}\n"
             "  - {id: dented, type: wall, at: [1300, 500], points: [[0, 0], [96, 0], [96, 8], [104, 8], [104, 0], "
             "[200, 0], [100, 200]]}\n"
             "  - {id: door, type: wall, at: [300, 700], size: [190, 20], hull: 5}\n");
        QTRY_VERIFY(editor()->canvas().gaps().is_current());
        const std::vector<geometry::Gap>& gaps = editor()->canvas().gaps().gaps();
        QCOMPARE(gaps.size(), 2U);
        VERIFY_NEAR(gaps[0].width(), 10, 0.01); // Between the wedge's end and the cave.
        VERIFY_NEAR(glm::distance(gaps[1].middle(), {600, 208}), 0, 0.01);
    }

    void a_throw_falls_with_the_pull_and_lands_on_a_pad_that_moves() {
        open("  - {id: lift, type: pad, at: [1000, 720], size: [400, 16], path: [[1000, 1400]], speed: 10}\n",
             "pull: [0, 10]\n");
        editor()->press(Qt::Key_H);
        editor()->drag({1'000, 660}, {1'000, 660});
        // The ship has 40 px to gain on the pad: 5 t² = 40 + 10 t gives 4 s.
        VERIFY_NEAR(editor()->canvas().overlay().lines.at(1).points.back().y(), 740, 2);
        QVERIFY(editor()->canvas().overlay().caption->second.contains("lands"));
        QTRY_VERIFY(editor()->canvas().gravity().field() != nullptr);
        VERIFY_NEAR(editor()->canvas().gravity().field()->pull_at({100, 100}).y, 10, 0.01);
    }

    void a_fix_moves_the_start_out_of_a_wall() {
        open("  - {id: cave, type: wall, at: [1500, 1100], hollow: true, size: [60, 400]}\n"
             "  - {id: home, type: pad, at: [1500, 1300], goal: true}\n");
        editor()->fix_with("Move it out");
        const Pair at = editor()->object("start").pair(key::at);
        QVERIFY(QRectF(1'482, 912, 36, 100).contains(at.x, at.y));
    }

    void names_of_targets_and_textures_follow() {
        open("  - {id: lever, type: switch, at: [800, 800]}\n"
             "  - {id: slab, type: wall, at: [1400, 400], texture: moss}\n"
             "  - {id: rule, type: trigger, at: [1200, 1200], when: switch, target: lever, message: Hi}\n");
        editor()->click({800, 800});
        editor()->enter("id", "handle");
        QCOMPARE(editor()->object("rule").text(key::target), "handle");
        editor()->press(Qt::Key_Delete);
        editor()->fix_with("Wait for every switch");
        QVERIFY(!editor()->object("rule").is_set(key::target));

        QImage moss(8, 8, QImage::Format_RGB32);
        moss.fill(Qt::darkGreen);
        fs::create_directories(editor().path("textures"));
        QVERIFY(moss.save(QString::fromStdString(editor().path("textures/moss.png"))));
        editor()->project().workspace().refresh();
        QCOMPARE(colour_at({1'400, 400}), QColor(Qt::darkGreen));
        Diagnostics problems;
        editor::rename_everywhere(editor()->project().workspace(), Referent::Texture, "moss", "lichen", problems);
        QCOMPARE(editor()->object("slab").text(key::texture), "lichen");
    }

    void a_polygon_is_pasted_under_the_pointer() {
        open("  - {id: far, type: wall, at: [0, 0], points: [[800, 400], [1000, 400], [1000, 600], [800, 600]]}\n");
        editor()->click({900, 500});
        editor()->press(Qt::Key_C, Qt::ControlModifier);
        editor()->drag({1'400, 1'100}, {1'500, 1'100});
        editor()->press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(corners_of(editor()->selected()).boundingRect().center(), QPointF(1'500, 1'100));
    }

    void no_two_commands_share_a_key() {
        open("");
        std::set<QString> keys;
        for (const QAction* action : editor()->window.findChildren<QAction*>()) {
            for (const QKeySequence& key : action->isVisible() ? action->shortcuts() : QList<QKeySequence>()) {
                QVERIFY2(keys.insert(key.toString()).second, qPrintable(key.toString()));
            }
        }
        QVERIFY(keys.contains("X"));
    }
};

ORRERY_TEST(ShapesTest)

} // namespace orrery::test

#include "shapes_test.moc"
