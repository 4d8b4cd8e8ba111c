#include "formats/source/actions.h"
#include "formats/source/types/enemy.h"
#include "formats/source/types/planet.h"
#include "tests/editor/editor_driver.h"

namespace orrery::test {

class MirroringTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view original = R"(format: 1
kind: orbit
size: [2000, 1600]
objects:
  - {id: start, type: start, at: [300, 400], heading: 70, velocity: [90, 20]}
  - {id: home, type: planet, at: [1700, 1200], radius: 60, goal: true}
  - {id: sun, type: planet, at: [800, 900], radius: 70}
  - {id: moon, type: planet, at: [800, 650], radius: 40, gravity: 90, orbits: sun, period: 9}
  - {id: wind, type: zone, at: [450, 430], size: [200, 300], force: [30, -12]}
  - {id: spur, type: wall, at: [760, 420], heading: 20, spin: 15, points: [[-30, -160], [70, -20], [-10, 130]]}
  - {id: lift, type: wall, at: [1300, 500], path: [[1500, 700]]}
  - {id: wasp, type: enemy, kind: orbiter, at: [1700, 1050], planet: home}
  - {id: t, type: trigger, at: [1100, 1100], do: [{move: lift, to: [1400, 600]}]}
)";

    static Json flight_in(OpenProject& editor) {
        editor->press(Qt::Key_S, Qt::ControlModifier);
        const fs::path controls = editor.write("controls.txt", "0 thrust\n0.5\n");
        return run_orrery(
                   {"simulate", editor.path(), "--level", "a", "--seconds", "5", "--controls", controls, "--json"})
            .json()["ship"];
    }

private Q_SLOTS:
    void a_flipped_level_is_flown_as_the_mirror_image() {
        OpenProject editor({{"levels/a.yaml", std::string(original)}});
        const Json first = flight_in(editor);
        editor->press(Qt::Key_A, Qt::ControlModifier);
        for (const auto& [key, axis] : {std::pair(Qt::Key_H, 0U), std::pair(Qt::Key_V, 1U)}) {
            editor->press(key, Qt::ShiftModifier);
            const Pair start = editor->object("start").pair(key::at);
            const double sum = axis == 0 ? start.x + 300 : start.y + 400;
            const Json flipped = flight_in(editor);
            VERIFY_NEAR(flipped["at"][axis].get<double>(), sum - first["at"][axis].get<double>(), 1.5);
            VERIFY_NEAR(flipped["at"][1 - axis].get<double>(), first["at"][1 - axis].get<double>(), 1.5);
            QVERIFY(editor->object("wasp").flag(key::anticlockwise));
            QCOMPARE(editor->object("moon").number(key::period), -9);
            QCOMPARE(editor->object("lift").list(key::path).front().as<Pair>(),
                     (axis == 0 ? Pair{sum - 1'500, 700} : Pair{1'500, sum - 700}));
            QCOMPARE(actions_of(editor->object("t")).front()->pair(key::to_place),
                     (axis == 0 ? Pair{sum - 1'400, 600} : Pair{1'400, sum - 600}));
            editor->press(key, Qt::ShiftModifier);
            QCOMPARE(editor->document().text(), std::string(original));
        }
    }

    void a_mirrored_planet_brings_copies_of_its_moons() {
        OpenProject editor({{"levels/a.yaml", std::string(original)}});
        editor->click({800, 900});
        editor->trigger("mirror across");
        QCOMPARE(editor->document().selection().size(), 2);
        QCOMPARE(editor->selected().pair(key::at), (Pair{1'200, 900}));
        const Record& moon = editor->level().objects.at(*editor->document().selection().rbegin());
        QCOMPARE(moon.text(key::orbits), editor->selected().text(key::id));
        QCOMPARE(moon.number(key::period), -9);
        editor->undo();
        QCOMPARE(editor->document().text(), std::string(original));
    }

    void a_typed_centre_moves_several_objects_together() {
        OpenProject editor({{"levels/a.yaml", std::string(original)}});
        editor->click({300, 400});
        editor->click({1'700, 1'200}, Qt::ShiftModifier);
        editor->enter("their centre", "1000+50");
        QCOMPARE(editor->object("start").pair(key::at), (Pair{350, 400}));
        QCOMPARE(editor->object("home").pair(key::at), (Pair{1'750, 1'200}));
        QCOMPARE(editor->object("wasp").pair(key::at), (Pair{1'750, 1'050}));
        QCOMPARE(editor->document().history().count(), 1);
    }
};

ORRERY_TEST(MirroringTest)

} // namespace orrery::test

#include "mirroring_test.moc"
