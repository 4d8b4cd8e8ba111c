#include "tests/pipeline/projects.h"

namespace orrery::test {

/// What `check` and `package` say of a game that could not be played as it is written.
class WinnableTest : public QObject {
    Q_OBJECT

    static std::string problems_of(const Scratch& project, const std::string& target = "desktop") {
        return run_orrery({"check", project.path(), "--target", target}).err;
    }

private Q_SLOTS:
    void a_trigger_that_can_never_fire_is_found_data() {
        QTest::addColumn<QString>("objects");
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("problem");
        const QString enemy = "{id: e, type: enemy, at: [300, 9]}, ";
        const QString lock = "{id: t, type: trigger, at: [9, 9], opens_goal: true, ";
        const QString shut = "error: the goal can never open, as the trigger 't' can never fire: ";
        const QString unarmed = "ship: {weapon: {range: 0}}";
        QTest::newRow("it holds the only enemy")
            << enemy + lock + "when: kill, release: e}" << "" << shut + "it waits for every enemy";
        QTest::newRow("no enemy") << lock + "when: kill}" << "" << shut + "it waits for every enemy";
        QTest::newRow("two wait for each other")
            << enemy + lock + "when: kill, target: e}, {id: u, type: trigger, at: [9, 9], when: kill, release: e}"
            << "" << shut + "nothing that can fire releases 'e'";
        QTest::newRow("outside") << "{id: t, type: trigger, at: [-500, 9], opens_goal: true}" << ""
                                 << shut + "all of its area";
        QTest::newRow("a beacon outside")
            << "{id: b, type: beacon, at: [-50, 9]}, " + lock + "when: beacon}" << "" << shut + "the beacon 'b'";
        const QString rock = "{id: p, type: planet, at: [400, 400], radius: 200}, ";
        QTest::newRow("buried") << rock + "{id: t, type: trigger, at: [450, 400], radius: 140, opens_goal: true}"
                                << "" << shut + "all of its area is inside the planet 'p'";
        QTest::newRow("half buried") << rock +
                                            "{id: t, type: trigger, at: [450, 400], radius: 170, opens_goal: true}"
                                     << "" << "";
        QTest::newRow("a buried beacon")
            << rock + "{id: b, type: beacon, at: [400, 400]}, " + lock + "when: beacon}" << ""
            << shut + "the beacon 'b' is out of reach, inside the planet 'p'";
        QTest::newRow("a buried turret")
            << rock + "{id: e, type: enemy, at: [400, 400]}, " + lock + "when: kill, target: e}" << ""
            << shut + "the enemy 'e' is inside the planet 'p'";
        QTest::newRow("a buried goal") << "{id: p, type: planet, at: [900, 900], radius: 200}" << ""
                                       << "warning: the level cannot be won, as its goal is inside the planet 'p'";
        QTest::newRow("no gun") << enemy + lock + "when: kill}" << unarmed
                                << shut + "the ship's weapon does no harm";
        QTest::newRow("only a message")
            << "{id: t, type: trigger, at: [9, 9], when: kill}" << "" << "warning: the trigger 't' can never fire";
        QTest::newRow("released in time")
            << enemy + lock + "when: kill}, {id: u, type: trigger, at: [9, 9], when: time, time: 5, release: e}"
            << "" << "";
        QTest::newRow("a second wave") << enemy + "{id: f, type: enemy, at: [400, 9]}, " + lock +
                                              "when: kill, release: f}"
                                       << "" << "";
        QTest::newRow("a mine needs no gun")
            << "{id: e, type: enemy, kind: mine, at: [300, 9]}, " + lock + "when: kill}" << unarmed << "";
    }

    void a_trigger_that_can_never_fire_is_found() {
        QFETCH(QString, objects);
        QFETCH(QString, settings);
        QFETCH(QString, problem);
        const Scratch project;
        project.write("orrery.yaml", "format: 1\nname: A\n" + settings.toStdString());
        project.write("levels/a.yaml", playable(objects.toStdString()));
        Diagnostics problems;
        bake_level_in_memory(ProjectFiles(project.path()), "a", problems);
        QCOMPARE(problems.empty(), problem.isEmpty());
        VERIFY_CONTAINS(to_text(problems), problem.toStdString());
    }

    void a_value_that_could_not_have_its_effect_is_named_at_its_line() {
        const Scratch project;
        project.write("orrery.yaml",
                      "format: 1\nname: A\nsystems:\n  engine: {base: 700}\n  predictor: {base: 11}\n"
                      "story: [{text: " +
                          repeated("word ", 4'000) + "}]");
        project.write("levels/a.yaml",
                      playable("{id: m, type: planet, at: [500, 9], period: 0.05}") + "loadout: {tank: 4}");
        const std::string problems = problems_of(project);
        for (const char* part :
             {"orrery.yaml:4:18: error: this gives a thrust past the limit",
              "orrery.yaml:5:21: warning: the predictor shows at most 10 s",
              "orrery.yaml:6:16: error: the text is past the limit of 16384",
              "error: an orbit takes at least four ticks", "a.yaml:5:17: warning: the top grade of 'tank' is 3"}) {
            VERIFY_CONTAINS(problems, part);
        }
    }

    void two_sounds_with_one_hash_are_refused() {
        const Scratch project;
        fill(project);
        project.write("sounds/costarring.wav", buzz_wav(1));
        project.write("sounds/liquid.wav", buzz_wav(1));
        VERIFY_CONTAINS(problems_of(project),
                        "liquid.wav: error: the sounds 'costarring' and 'liquid' happen to have the same hash");
    }

    void only_the_console_is_limited_to_400_levels() {
        const Scratch project;
        std::string settings = "format: 1\nname: A\ncampaign:\n- levels:\n";
        for (int index = 1; index <= 401; ++index) {
            project.write(
                fmt::format("levels/l{}.yaml", index),
                orbit_level(
                    "{id: s, type: start, at: [9, 9]}, {id: g, type: planet, at: [50, 50], radius: 9, goal: true}",
                    "[64, 64]"));
            settings += fmt::format("  - l{}\n", index);
        }
        project.write("orrery.yaml", settings);
        QCOMPARE(problems_of(project), "");
        VERIFY_CONTAINS(problems_of(project, "psx"),
                        "orrery.yaml:405:5: error: with 'l401', the game is past the limit of 400 levels");
    }
};

ORRERY_TEST(WinnableTest)

} // namespace orrery::test

#include "winnable_test.moc"
