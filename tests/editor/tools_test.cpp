#include "editor/document/edits.h"
#include "editor/panels/budgets_panel.h"
#include "editor/tools/pick_tool.h"
#include "formats/source/types/enemy.h"
#include "formats/source/types/planet.h"
#include "formats/source/types/wormhole.h"
#include "tests/editor/editor_driver.h"
#include "tests/support/flying.h"

#include <QComboBox>
#include <QToolBar>
#include <QToolButton>
#include <QTreeWidget>

#include <numbers>

namespace orrery::test {

class ToolsTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view level_text = R"(format: 1
kind: orbit
size: [2000, 1500]
objects:
  - {id: start, type: start, at: [500, 700]}
  - {id: ember, type: planet, at: [800, 700], radius: 80, gravity: 60}
  - {id: moon, type: planet, at: [800, 300], radius: 20, gravity: 0}
  - {id: home, type: planet, at: [1700, 1200], goal: true, gravity: 0}
  - {id: guard, type: enemy, at: [1400, 400], kind: patrol, path: [[1700, 400]]}
  - {id: gun, type: enemy, at: [1200, 1000], range: 200}
  - {id: alarm, type: trigger, at: [300, 1200], radius: 100, message: Hello}
)";

    static double distance(Pair from, Pair to) { return std::hypot(from.x - to.x, from.y - to.y); }

    /// Where the canvas shows the handles of one kind.
    QList<QPointF> grips(editor::ToolOverlay::Grip kind) {
        QList<QPointF> found;
        for (const auto& [at, grip] : editor()->canvas().overlay().grips) {
            if (grip == kind) {
                found << at;
            }
        }
        return found;
    }

    OpenProject& editor() { return *project_; }

    std::optional<OpenProject> project_;

private Q_SLOTS:
    void init() {
        project_.emplace(std::map<std::string, std::string>{{"levels/a.yaml", std::string(level_text)}});
    }

    void cleanup() { project_.reset(); }

    void a_pair_of_wormholes_is_placed_linked_turned_and_parted() {
        editor()->click({1'000, 1'400});
        editor()->press(Qt::Key_W);
        editor()->click({200, 200});
        const std::string exit = editor()->selected().text(key::id);
        editor()->click({1'800, 700});
        const std::string entrance = editor()->selected().text(key::id);
        editor()->press(Qt::Key_Escape);
        editor()->click({1'800, 700});
        editor()->choose_in("to", QString::fromStdString(exit));
        QCOMPARE(editor()->object(entrance).text(key::to), exit);

        editor()->drag(grips(editor::ToolOverlay::Grip::Turn).at(0), {1'990, 700});
        VERIFY_NEAR(editor()->object(entrance).number(key::heading), 90, 2);
        const QPointF grip = grips(editor::ToolOverlay::Grip::Size).at(0);
        editor()->drag(grip, grip + QPointF(0, 60));
        VERIFY_NEAR(editor()->object(entrance).number(key::radius), 100, 4);

        editor()->click({200, 200});
        editor()->enter("id", "far");
        QCOMPARE(editor()->object(entrance).text(key::to), "far");
        editor()->click({200, 200});
        editor()->press(Qt::Key_Delete);
        QVERIFY(!editor()->object(entrance).is_set(key::to));
    }

    void a_throw_through_a_wormhole_has_a_gap() {
        project_.emplace(std::map<std::string, std::string>{
            {"levels/a.yaml", orbit_level("{id: in, type: wormhole, at: [600, 600], to: out}, {id: out, type: "
                                          "wormhole, at: [600, 1500]}")}});
        editor()->trigger("throw");
        editor()->drag({400, 600}, {500, 600});
        const auto& lines = editor()->canvas().overlay().lines;
        QCOMPARE(lines.size(), 3U); // The drag, and the two halves of the path.
        VERIFY_NEAR(lines[1].points.back().x(), 560, 3);
        QCOMPARE(lines[2].points.front(), QPointF(600, 1'500));
    }

    void play_stays_on_the_tool_bar_of_a_narrow_window() {
        const auto* bar = editor()->window.findChild<QToolBar*>("Tools");
        const auto* select =
            static_cast<QToolButton*>(bar->widgetForAction(editor()->project().tools().object_tools().front()));
        editor()->window.resize(1'100, 800);
        QTRY_COMPARE(select->toolButtonStyle(), Qt::ToolButtonIconOnly);
        QTRY_VERIFY(bar->widgetForAction(bar->actions().back())->isVisible());
        editor()->window.resize(2'600, 800);
        QTRY_COMPARE(select->toolButtonStyle(), Qt::ToolButtonTextBesideIcon);
    }

    void the_console_budgets_follow_an_edit() {
        const auto* list = editor()->project().docks().budgets->findChild<QTreeWidget*>();
        QTRY_VERIFY_WITH_TIMEOUT(list->topLevelItemCount() > 0, 120'000);
        const QString vram = list->topLevelItem(0)->text(1);
        editor()->trigger("wormhole");
        editor()->click({200, 200});
        QTRY_VERIFY_WITH_TIMEOUT(list->topLevelItem(0)->text(1) != vram, 60'000);
    }

    void handles_set_a_radius_a_range_and_an_area() {
        for (const auto& [id, field] :
             {std::pair("ember", key::radius), {"gun", key::range}, {"alarm", key::radius}}) {
            const Record before = editor()->object(id);
            editor()->click(editor::to_qpoint(before.pair(key::at)));
            const QPointF grip = grips(editor::ToolOverlay::Grip::Size).at(0);
            editor()->drag(grip, grip + QPointF(60, 0));
            VERIFY_NEAR(editor()->object(id).number(field), before.number(field) + 60, 4);
            QCOMPARE(editor()->object(id).pair(key::at), before.pair(key::at));
        }
        QCOMPARE(editor()->document().history().count(), 3);
    }

    void a_handle_turns_an_object() {
        editor()->click({500, 700});
        editor()->drag(grips(editor::ToolOverlay::Grip::Turn).at(0), {300, 700});
        VERIFY_NEAR(std::remainder(editor()->selected().number(key::heading) + 90, 360), 0, 2);
    }

    void a_patrols_points_are_added_moved_and_removed() {
        editor()->click({1'400, 400});
        editor()->drag(grips(editor::ToolOverlay::Grip::NewPoint).at(0), {1'550, 200});
        editor()->drag({1'700, 400}, {1'800, 600});
        const List path = editor()->selected().list(key::path);
        QCOMPARE(path.size(), 2);
        QVERIFY(distance(path[0].as<Pair>(), {1'550, 200}) < 6 && distance(path[1].as<Pair>(), {1'800, 600}) < 6);
        QTest::mouseDClick(&editor()->canvas(), Qt::LeftButton, {}, editor()->to_screen({1'550, 200}));
        QCOMPARE(editor()->selected().list(key::path).size(), 1);
    }

    void a_group_turns_and_scales_as_one() {
        editor()->drag({650, 200}, {950, 850});
        QCOMPARE(editor()->document().selection().size(), 2);
        const QList<QPointF> corners = grips(editor::ToolOverlay::Grip::Size);
        editor()->drag(corners[2], (corners[0] + corners[2]) / 2);
        VERIFY_NEAR(editor()->object("ember").number(key::radius), 40, 1);
        VERIFY_NEAR(distance(editor()->object("ember").pair(key::at), editor()->object("moon").pair(key::at)), 200,
                    5);

        editor()->press(Qt::Key_Z, Qt::ControlModifier);
        editor()->drag(grips(editor::ToolOverlay::Grip::Turn).at(0),
                       (corners[0] + corners[2]) / 2 + QPointF(400, 0));
        VERIFY_NEAR(editor()->object("moon").pair(key::at).x - editor()->object("ember").pair(key::at).x, 400, 2);
    }

    void drags_snap_and_keys_nudge() {
        editor()->trigger("snap to grid");
        editor()->drag({800, 700}, {1'003, 810});
        QCOMPARE(editor()->selected().pair(key::at), (Pair{992, 800}));
        editor()->press(Qt::Key_Left);
        QCOMPARE(editor()->selected().pair(key::at), (Pair{960, 800}));

        editor()->trigger("snap to grid");
        editor()->press(Qt::Key_Down, Qt::ShiftModifier);
        QCOMPARE(editor()->selected().pair(key::at), (Pair{960, 810}));
        editor()->trigger("snap to objects");
        editor()->drag({960, 810}, {1'694, 704});
        QCOMPARE(editor()->selected().pair(key::at), (Pair{1'700, 700}));
    }

    void objects_are_aligned_spread_and_put_in_a_ring() {
        const std::array<std::string, 3> ids{"start", "gun", "home"};
        for (const std::string& id : ids) {
            editor()->click(editor::to_qpoint(editor()->object(id).pair(key::at)), Qt::ShiftModifier);
        }
        editor()->trigger("ring");
        const auto side = [&](int from) {
            return distance(editor()->object(ids[from]).pair(key::at),
                            editor()->object(ids[(from + 1) % 3]).pair(key::at));
        };
        QVERIFY(side(0) > 100 && std::abs(side(0) - side(1)) < 2 && std::abs(side(1) - side(2)) < 2);

        editor()->press(Qt::Key_Z, Qt::ControlModifier);
        editor()->trigger("align bottom");
        editor()->trigger("distribute across");
        QCOMPARE(editor()->object("start").pair(key::at), (Pair{500, 1'200}));
        QCOMPARE(editor()->object("gun").pair(key::at), (Pair{1'100, 1'200}));
    }

    void a_belt_circles_a_planet_and_touches_nothing() {
        editor()->press(Qt::Key_L);
        editor()->drag({810, 690}, {1'100, 700});
        const std::vector<Record> rocks = editor::selected_objects(editor()->document());
        QCOMPARE(rocks.size(), 40);
        for (const Record& rock : rocks) {
            VERIFY_NEAR(distance(rock.pair(key::at), {800, 700}), 300, 64);
            for (const auto& [key, other] : editor()->level().objects) {
                QVERIFY(other.text(key::id) == rock.text(key::id) ||
                        distance(rock.pair(key::at), other.pair(key::at)) > rock.number(key::radius));
            }
        }
        QCOMPARE(editor()->document().history().count(), 1);
    }

    void the_orbit_tool_gives_a_circle_in_the_real_game() {
        editor()->press(Qt::Key_R);
        editor()->drag({500, 700}, {800, 700});
        editor()->drag({800, 300}, {800, 700});
        VERIFY_NEAR(editor()->object("moon").number(key::period),
                    2 * std::numbers::pi * 400 / std::sqrt(60.0 * 80 * 80 / 400), 0.1);

        editor()->press(Qt::Key_V);
        editor()->drag({1'100, 250}, {1'800, 1'100});
        editor()->press(Qt::Key_Delete);
        Flight flight(editor()->document().text());
        for (int second = 0; second < 60; ++second) {
            flight.hold({}, 60);
            VERIFY_NEAR(glm::distance(flight.position(), glm::dvec3(800, 700, 0)), 300, 3);
        }
    }

    void a_throw_follows_the_real_game() {
        editor()->press(Qt::Key_H);
        editor()->drag({500, 700}, {500, 650}, Qt::LeftButton, [this] {
            const editor::ToolOverlay overlay = editor()->canvas().overlay();
            const QLineF arm(overlay.lines[0].points[0], overlay.lines[0].points[1]);
            Flight flight(
                orbit_level(fmt::format("{{id: s, type: start, at: [{}, {}], velocity: [{}, {}]}}, "
                                        "{{id: p, type: planet, at: [800, 700], radius: 80, gravity: 60}}",
                                        arm.x1(), arm.y1(), arm.dx(), arm.dy())));
            flight.hold({}, 300);
            const QPointF drawn = overlay.lines[1].points.at(300);
            VERIFY_NEAR(glm::distance(flight.position(), glm::dvec3(drawn.x(), drawn.y(), 0)), 0, 0.5);
            QVERIFY(drawn.x() > 530);
        });
        QVERIFY(!editor()->document().is_modified());
    }

    void a_pan_with_space_picks_no_place() {
        int picks = 0;
        editor()->canvas().set_tool(std::make_shared<editor::PickTool>([&picks](glm::dvec3 /*at*/) { ++picks; }));
        QTest::keyPress(&editor()->canvas(), Qt::Key_Space);
        editor()->drag({500, 700}, {600, 700});
        QTest::keyRelease(&editor()->canvas(), Qt::Key_Space);
        QCOMPARE(picks, 0);
        editor()->click({500, 700});
        QCOMPARE(picks, 1);
    }

    void each_gravity_layer_shows() {
        editor()->trigger("gravity");
        editor()->trigger("arrows");
        const QImage bare = editor()->canvas().grab().toImage();
        for (const char* layer : {"gravity", "arrows", "contours", "cells", "error"}) {
            editor()->trigger(layer);
            QTRY_VERIFY_WITH_TIMEOUT(editor()->canvas().grab().toImage() != bare, 60'000);
            editor()->trigger(layer);
            QTRY_VERIFY_WITH_TIMEOUT(editor()->canvas().grab().toImage() == bare, 60'000);
        }
    }
};

ORRERY_TEST(ToolsTest)

} // namespace orrery::test

#include "tools_test.moc"
