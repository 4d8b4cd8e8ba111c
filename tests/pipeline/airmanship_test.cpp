#include "tests/pipeline/projects.h"
#include "tests/support/pictures.h"

namespace orrery::test {

/// The autopilot in the air, and what `check` says of a flight that cannot be made.
class AirmanshipTest : public QObject {
    Q_OBJECT

    /// The land is a plain at 100 m, with a ridge of 700 m that runs from north to south at x = 10 km.
    static void write_level(const Scratch& project, const QString& objects, const QString& settings) {
        project.write("orrery.yaml", "format: 1\nname: A");
        project.write("terrain/map.png", heightmap_png({201, 201}, [](int x, int /*y*/) {
                          return 655 * (10 + 3 * std::max(0, 20 - std::abs(x - 100)));
                      }));
        project.write(
            "levels/a.yaml",
            surface_level(
                "{id: t, type: terrain, at: [10000, 10000], heightmap: map, size: [20000, 20000], grid: 201}, " +
                objects.toStdString()) +
                settings.toStdString());
    }

private Q_SLOTS:
    void the_autopilot_wins_data() {
        QTest::addColumn<QString>("objects");
        QTest::addColumn<QString>("settings");
        const QString parked =
            "{id: s, type: start, at: [3000, 9500], parked: true}, {id: r, type: runway, at: [3000, 9000]";
        const QString glider =
            "aircraft: {thrust: 0, mass: 500, wing_area: 12, drag: 0.012, induced_drag: 0.025, cruise_speed: 34}\n";
        const auto weather = [](const QString& wind, const QString& sky = "") {
            return "time_of_day: 13\nweather: EICK 011200Z " + wind + " 9999 " + sky + " 15/10 Q1013\n";
        };
        QTest::newRow("a circuit in a gusty crosswind")
            << parked + ", goal: true}, {id: g, type: gate, at: [4500, 7500], altitude: 300, order: 1}"
            << weather("27015G22KT");
        QTest::newRow("turning round to take off")
            << "{id: s, type: start, at: [3000, 8450], parked: true}, {id: r, type: runway, at: [3000, 9000]}, "
               "{id: g, type: gate, at: [3000, 12000], altitude: 300}"
            << "";
        QTest::newRow("a call at one runway opens another")
            << parked + "}, {id: far, type: runway, at: [3300, 5000], heading: 20}, {id: g, type: gate, at: [4000, "
                        "2000], altitude: 300}, "
                        "{id: l, type: trigger, at: [9, 9], when: land, target: far, opens_goal: true}"
            << "";
        QTest::newRow("gates that face away")
            << "{id: s, type: start, at: [2000, 9000], altitude: 200, heading: 90}, "
               "{id: a, type: gate, at: [4000, 9000], altitude: 170, radius: 40, heading: 270, order: 1}, "
               "{id: b, type: gate, at: [3000, 7000], altitude: 170, radius: 40, heading: 135, order: 2}"
            << "";
        QTest::newRow("a key, low over a forest")
            << "{id: s, type: start, at: [2000, 9000], altitude: 200, heading: 90}, {id: f, type: scatter, at: "
               "[4000, 9000], radius: 2000}, "
               "{id: k, type: pickup, at: [4500, 8000], altitude: 170, radius: 30}, {id: g, type: gate, at: [6000, "
               "9000], altitude: 200}, "
               "{id: o, type: trigger, at: [9, 9], when: collect, opens_goal: true}"
            << "";
        QTest::newRow("a glider on a ridge")
            << "{id: s, type: start, at: [8800, 5000], altitude: 500, heading: 180}, {id: g, type: gate, at: "
               "[9600, 7000], altitude: 800, radius: 60}"
            << glider + weather("27020KT");
        QTest::newRow("a glider in thermals, to a runway")
            << "{id: s, type: start, at: [2000, 3000], altitude: 350, heading: 180}, {id: r, type: runway, at: "
               "[3000, 12000], size: [40, 600], goal: true}"
            << glider + weather("00000KT", "SCT040");
    }

    void the_autopilot_wins() {
        QFETCH(QString, objects);
        QFETCH(QString, settings);
        const Scratch project;
        write_level(project, objects, settings);
        const Finished solved = run_orrery({"solve", project.path(), "--direct", "--keep", "--effort", "2"});
        QVERIFY2(solved.exit_code == 0, solved.err.c_str());
        const Finished replayed =
            run_orrery({"replay", project.path(), project.path("replays/a-direct.replay"), "--json"});
        QCOMPARE(replayed.json()["outcome"], Json("won"));
    }

    void a_flight_that_cannot_be_made_is_found_data() {
        QTest::addColumn<QString>("objects");
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("problem");
        const QString goal = "{id: r, type: runway, at: [3000, 9000], goal: true";
        const QString flying = "{id: s, type: start, at: [500, 500]}, ";
        QTest::newRow("parked on grass")
            << "{id: s, type: start, at: [500, 500], parked: true}, " + goal + "}" << ""
            << "error: the start is parked, and no runway lies under it";
        QTest::newRow("a parked glider")
            << "{id: s, type: start, at: [3000, 9000], parked: true}, " + goal + "}" << "aircraft: {thrust: 0}"
            << "error: an aircraft with no 'thrust' cannot take off";
        QTest::newRow("sides swapped") << flying + goal + ", size: [1200, 60]}" << "" << "is wider than it is long";
        QTest::newRow("sunk") << flying + goal + ", altitude: -20}" << "" << "is under the sea";
        QTest::newRow("in a pit") << flying + "{id: r, type: runway, at: [10000, 9000], altitude: 50, goal: true}"
                                  << ""
                                  << "high ground shuts off both approaches";
        QTest::newRow("crossed at two heights")
            << flying + goal +
                   ", altitude: 100}, {id: x, type: runway, at: [3000, 9000], heading: 90, altitude: 130}"
            << "" << "the ground of a higher runway rises through 'r'";
        QTest::newRow("too slow to fly")
            << flying + goal + "}" << "aircraft: {cruise_speed: 20}" << "stalls at 29 m/s";
        QTest::newRow("a gate with no order")
            << flying +
                   "{id: g, type: gate, at: [900, 900]}, {id: w, type: trigger, at: [9, 9], when: gate, target: g}"
            << "" << "the level has no gate 'g' with an 'order'";
    }

    void a_flight_that_cannot_be_made_is_found() {
        QFETCH(QString, objects);
        QFETCH(QString, settings);
        QFETCH(QString, problem);
        const Scratch project;
        write_level(project, objects, settings);
        VERIFY_CONTAINS(run_orrery({"check", project.path()}).err, problem.toStdString());
    }
};

ORRERY_TEST(AirmanshipTest)

} // namespace orrery::test

#include "airmanship_test.moc"
