#include "editor/tools/handles.h"
#include "formats/io/real.h"
#include "formats/source/types/trigger.h"
#include "pipeline/playtest/runs/run_files.h"
#include "tests/editor/editor_driver.h"

#include <QListWidget>
#include <QMessageBox>
#include <QStatusBar>

namespace orrery::test {

/// What happens to the objects that hang on one, or name it, when that is moved or deleted.
class SatellitesTest : public QObject {
    Q_OBJECT

    static std::map<std::string, std::string> files() {
        return {{"prefabs/post.yaml", R"(format: 1
kind: orbit
size: [400, 400]
objects:
  - {id: rock, type: planet, at: [300, 200], radius: 30}
  - {id: gun, type: enemy, at: [300, 20], planet: rock}
)"},
                {"levels/a.yaml", R"(format: 1
kind: orbit
size: [2000, 1500]
objects:
  - {id: start, type: start, at: [100, 100]}
  - {id: sun, type: planet, at: [600, 600], radius: 80}
  - {id: moon, type: planet, at: [900, 600], radius: 30, orbits: sun}
  - {id: gun, type: enemy, at: [600, 400], planet: sun}
  - {id: pebble, type: enemy, at: [939, 600], planet: moon}
  - {id: scout, type: enemy, kind: orbiter, at: [400, 600]}
  - {id: home, type: planet, at: [1600, 300], goal: true}
  - {id: guard, type: enemy, kind: orbiter, at: [1750, 300]}
  - {id: east, type: prefab, prefab: post, at: [1400, 1100]}
  - {id: speck, type: planet, at: [1700, 1100], radius: 20, orbits: east/rock}
  - {id: late, type: enemy, at: [200, 1300]}
  - {id: alarm, type: trigger, at: [700, 1300], when: kill, target: gun, release: [late]}
)"}};
    }

    static QPointF place_of(OpenProject& editor, const std::string& id) {
        return editor->document().drawables().find(id)->at;
    }

    static double distance(OpenProject& editor, const std::string& from, const std::string& to) {
        return QLineF(place_of(editor, from), place_of(editor, to)).length();
    }

    /// The sun's satellites are where they were, as seen from it.
    static void check_carried(OpenProject& editor) {
        const QPointF sun = place_of(editor, "sun");
        QVERIFY(sun != QPointF(600, 600));
        const std::map<std::string, QPointF> offsets{
            {"moon", {300, 0}}, {"gun", {0, -200}}, {"pebble", {339, 0}}, {"scout", {-200, 0}}};
        for (const auto& [id, offset] : offsets) {
            QCOMPARE(editor::to_qpoint(editor->object(id).pair(key::at)), sun + offset);
        }
    }

    /// Against the baked level.
    static void check_drawn_where_the_game_starts_them(OpenProject& editor) {
        Diagnostics problems;
        const auto baked = bake_for_play(editor->project().workspace().snapshot(), "a", problems);
        QVERIFY2(baked.has_value(), to_text(problems).c_str());
        QVERIFY((*baked)->enemies.size() >= 5);
        for (const pack::Enemy& enemy : (*baked)->enemies) {
            const QPointF at(to_double(enemy.place.at.x), to_double(enemy.place.at.y));
            QVERIFY(
                std::ranges::any_of(editor->document().drawables().stack(), [&](const editor::Drawable* drawable) {
                    const double turn = (enemy.place.heading - to_angle(drawable->heading_deg)).raw;
                    return QLineF(drawable->at, at).length() < 0.2 && std::abs(turn) < to_angle(0.1).raw;
                }));
        }
    }

    static void drag_handle(OpenProject& editor, editor::ToolOverlay::Grip grip, QPointF by) {
        const editor::LevelShapes shapes(editor->project().workspace(), editor->document(),
                                         editor->canvas().viewport().units_per_px);
        const std::vector<editor::Handle> handles = editor::handles_of(editor->document(), shapes).all;
        const QPointF at = std::ranges::find(handles, grip, &editor::Handle::grip)->at;
        editor->drag(at, at + by);
    }

    static std::string status(OpenProject& editor) {
        return editor->project().statusBar()->currentMessage().toStdString();
    }

private Q_SLOTS:
    void a_turret_is_drawn_picked_and_dragged_where_the_game_seats_it() {
        OpenProject editor(files());
        check_drawn_where_the_game_starts_them(editor);
        editor->click({600, 600});
        editor->enter("radius", "120");
        check_drawn_where_the_game_starts_them(editor);
        editor->drag({600, 471}, {850, 850});
        QCOMPARE(editor->selected().text(key::id), "gun");
        QVERIFY(QLineF(place_of(editor, "gun"), {691, 691}).length() < 3);
        check_drawn_where_the_game_starts_them(editor);
        editor->drag(place_of(editor, "gun"), {1'600, 330});
        QCOMPARE(editor->object("gun").text(key::planet), "home");
    }

    void satellites_come_along_however_their_planet_moves() {
        OpenProject editor(files());
        const std::vector<std::function<void()>> moves{
            [&] { editor->drag({600, 600}, {1'900, 320}); }, // Past another planet's orbiter.
            [&] { editor->press(Qt::Key_Down, Qt::ShiftModifier); },
            [&] { editor->enter("at", "700", 1); },
            [&] { editor->click({1'600, 300}, Qt::ShiftModifier), editor->trigger("align top"); },
            [&] {
                editor->drag({300, 350}, {1'000, 800}), editor->click({1'600, 300}, Qt::ShiftModifier),
                    editor->trigger("align top");
            },
            [&] {
                editor->click({1'600, 300}, Qt::ShiftModifier), editor->click({100, 100}, Qt::ShiftModifier),
                    editor->trigger("distribute across");
            }};
        for (const std::function<void()>& move : moves) {
            editor->press(Qt::Key_Escape);
            editor->click({600, 600});
            move();
            check_carried(editor);
            QCOMPARE(editor->object("guard").pair(key::at), (Pair{1'750, 300}));
            editor->undo();
            QCOMPARE(editor->document().text(), files()["levels/a.yaml"]);
        }
    }

    void escape_takes_the_satellites_back_too() {
        OpenProject editor(files());
        editor->drag({600, 600}, {700, 900}, Qt::LeftButton, [&] { editor->press(Qt::Key_Escape); });
        QCOMPARE(editor->document().text(), files()["levels/a.yaml"]);
        QVERIFY(editor->document().history().count() == 0 && !editor->document().is_modified());
    }

    void satellites_turn_and_scale_with_a_group_and_turn_with_an_instance() {
        OpenProject editor(files());
        editor->click({600, 600});
        editor->click({1'600, 300}, Qt::ShiftModifier);
        drag_handle(editor, editor::ToolOverlay::Grip::Turn, {300, 100});
        QVERIFY(place_of(editor, "sun") != QPointF(600, 600) && editor->document().selection().size() == 2);
        VERIFY_NEAR(distance(editor, "sun", "moon"), 300, 1.5);
        VERIFY_NEAR(distance(editor, "home", "guard"), 150, 1.5);
        editor->undo();
        const double apart = distance(editor, "sun", "home");
        drag_handle(editor, editor::ToolOverlay::Grip::Size, {300, 120});
        QVERIFY(distance(editor, "sun", "home") < 0.9 * apart);
        VERIFY_NEAR(distance(editor, "sun", "moon") / 300, distance(editor, "sun", "home") / apart, 0.01);
        editor->undo();

        editor->click({1'500, 1'100});
        editor->enter("heading", "90");
        QCOMPARE(editor->object("speck").pair(key::at), (Pair{1'400, 1'400}));
        check_drawn_where_the_game_starts_them(editor);
    }

    void a_deleted_planet_leaves_its_satellites_where_they_were() {
        OpenProject editor(files());
        editor->click({600, 600});
        editor->press(Qt::Key_Delete);
        QCOMPARE(editor->object("moon").pair(key::centre), (Pair{600, 600}));
        QCOMPARE(editor->object("scout").pair(key::centre), (Pair{600, 600}));
        QCOMPARE(place_of(editor, "gun"), QPointF(600, 511));
        VERIFY_CONTAINS(status(editor), "“gun”, “moon”, “scout”");
        editor->click({1'500, 1'100});
        editor->press(Qt::Key_Delete);
        QCOMPARE(editor->object("speck").pair(key::centre), (Pair{1'500, 1'100}));
    }

    void a_trigger_whose_target_is_deleted_waits_for_the_user() {
        OpenProject editor(files());
        editor->click({600, 511});
        editor->press(Qt::Key_Delete);
        QCOMPARE(editor->object("alarm").text(key::target), "gun");
        VERIFY_CONTAINS(status(editor), "still used by “alarm”");
        editor->fix_with("Wait for every enemy");
        QVERIFY(!editor->object("alarm").is_set(key::target));
        editor->undo();
        editor->fix_with("Delete the trigger");
        QVERIFY(!editor->level().key_of("alarm"));
    }

    void a_cut_and_a_paste_keep_every_rule() {
        OpenProject editor(files());
        editor->click({600, 600});
        editor->click({200, 1'300}, Qt::ShiftModifier);
        editor->canvas().setFocus();
        editor->press(Qt::Key_X, Qt::ControlModifier);
        QVERIFY(!editor->level().key_of("pebble"));
        editor->press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(editor->object("alarm").text(key::target) == "gun" &&
                editor->object("alarm").list(key::release).size() == 1);
        QCOMPARE(editor->object(editor->object("gun").text(key::planet)).number(key::radius), 80.0);
        check_drawn_where_the_game_starts_them(editor);
    }

    void a_trigger_is_not_parted_from_its_target_by_a_paste_or_a_prefab() {
        OpenProject editor(files());
        editor->click({700, 1'300});
        editor->press(Qt::Key_C, Qt::ControlModifier);
        QString message;
        editor->when_asked([&](QDialog& dialog) {
            editor->when_asked([&](QDialog& refusal) {
                message = dynamic_cast<QMessageBox&>(refusal).text();
                refusal.accept();
            });
            dialog.accept();
        });
        editor->press(Qt::Key_K, Qt::ControlModifier);
        VERIFY_CONTAINS(message.toStdString(), "the target of 'alarm' is 'gun', which would stay behind");
        QCOMPARE(files_under(editor.path("prefabs")).size(), 1);

        editor.write("levels/b.yaml", new_level_text(LevelKind::Orbit, "B"));
        editor->project().workspace().refresh();
        editor->activate("b");
        editor->press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(editor->selected().text(key::target), "gun");
    }

    void deleting_a_boss_s_part_says_what_its_stages_lose() {
        std::map<std::string, std::string> boss = files();
        boss["orrery.yaml"] = "format: 1\nname: A\nenemy_kinds: [{id: hulk, parts: [{id: eye, at: [9, 9]}], "
                              "stages: [{weak_points: [eye]}]}]\n";
        OpenProject editor(boss);
        editor->open_topic({"Enemy kinds", "hulk", "Part: eye"});
        QString effect;
        editor->when_asked([&](QDialog& dialog) {
            effect = dialog.findChild<QListWidget*>()->item(0)->text();
            dialog.reject();
        });
        editor->click_button("delete item");
        QVERIFY(effect.contains("core") && !editor->document().is_modified());
    }

    void every_did_you_mean_has_a_button() {
        const std::string right = files()["levels/a.yaml"];
        const std::vector<std::array<QString, 3>> slips{
            {"target: gun", "target: gunn", "gun"},  {"orbits: east/rock", "orbits: east/rok", "east/rock"},
            {"radius: 80", "raduis: 80", "radius"},  {"when: kill", "when: kil", "kill"},
            {"type: start", "type: strat", "start"}, {"kind: orbit\n", "kind: orbot\n", "orbit"}};
        OpenProject editor(files());
        for (const auto& [word, slip, name] : slips) {
            editor.write("levels/a.yaml", QString::fromStdString(right).replace(word, slip).toStdString());
            editor->project().workspace().refresh();
            editor->fix_with(QString("Use “%1”").arg(name));
            QCOMPARE(editor->document().text(), right);
            editor->press(Qt::Key_S, Qt::ControlModifier);
        }
    }

    void a_prefab_s_size_moves_nothing_and_its_origin_can_be_set() {
        OpenProject editor(files());
        editor::Document& level = editor->document();
        const auto rock = [&] { return level.drawables().find("east/rock")->at; };
        QCOMPARE(rock(), QPointF(1'500, 1'100)); // With no origin, the middle is at the instance.
        editor->activate("post");
        editor->enter("size", "1000");
        QCOMPARE(rock(), QPointF(1'500, 1'100));
        editor->enter("origin", "300");
        QCOMPARE(rock(), QPointF(1'400, 1'100));
        drag_handle(editor, editor::ToolOverlay::Grip::Point, {0, 100});
        VERIFY_NEAR(rock().y(), 1'000, 2);
        for (int step = 0; step < 3; ++step) {
            editor->undo();
        }
        QCOMPARE(editor->document().text(), files()["prefabs/post.yaml"]);
    }

    void an_own_field_called_origin_is_only_data() {
        std::map<std::string, std::string> own = files();
        own["orrery.yaml"] = "format: 1\nname: A\ntypes: [{id: level, fields: [{name: origin, type: pair}]}]\n";
        own["prefabs/post.yaml"] += "origin: [5, 5]\n";
        OpenProject editor(own);
        QCOMPARE(place_of(editor, "east/rock"), QPointF(1'500, 1'100));
    }
};

ORRERY_TEST(SatellitesTest)

} // namespace orrery::test

#include "satellites_test.moc"
