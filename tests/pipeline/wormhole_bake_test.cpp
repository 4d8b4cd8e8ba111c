#include "tests/pipeline/projects.h"

namespace orrery::test {

class WormholeBakeTest : public QObject {
    Q_OBJECT

    /// The goal lies in a ring of rocks with no gap, and the only way in is a wormhole.
    static void add_sealed_level(const Scratch& project) {
        std::string objects =
            "{id: s, type: start, at: [200, 1000]}, {id: g, type: planet, at: [1300, 1100], goal: true}, "
            "{id: in, type: wormhole, at: [400, 400], to: out}, "
            "{id: out, type: wormhole, at: [1200, 850], heading: 90}";
        for (int stone = 0; stone < 24; ++stone) {
            const double angle = glm::radians(15.0 * stone);
            objects += fmt::format(", {{id: w{}, type: prop, solid: true, radius: 80, at: [{:.0f}, {:.0f}]}}",
                                   stone, 1'300 + 500 * std::cos(angle), 1'000 + 500 * std::sin(angle));
        }
        project.write("orrery.yaml", "format: 1\nname: A");
        project.write("levels/a.yaml", orbit_level(objects));
    }

    static std::string problems_with(std::string_view objects) {
        const Scratch project;
        fill(project);
        project.write("levels/a.yaml", playable(objects));
        return run_orrery({"check", project.path()}).err;
    }

private Q_SLOTS:
    void a_wrong_link_is_an_error() {
        VERIFY_CONTAINS(
            problems_with(
                "{id: in, type: wormhole, at: [50, 50], to: outt}, {id: out, type: wormhole, at: [500, 50]}"),
            "error: the level has no wormhole 'outt'; did you mean 'out'?");
        VERIFY_CONTAINS(problems_with("{id: in, type: wormhole, at: [50, 50], to: g}"),
                        "the level has no wormhole 'g'");
        VERIFY_CONTAINS(problems_with("{id: in, type: wormhole, at: [50, 50], to: in}"), "'in' leads to itself");
    }

    void an_exit_that_the_ship_could_not_leave_is_warned_of() {
        VERIFY_CONTAINS(problems_with("{id: out, type: wormhole, at: [900, 900]}"),
                        "the wormhole 'out' is inside a planet");
        VERIFY_CONTAINS(problems_with("{id: out, type: wormhole, at: [-50, 9]}"),
                        "the wormhole 'out' is outside the level");
    }

    void each_instance_of_a_prefab_has_its_own_pair_in_the_exports() {
        const Scratch project;
        fill(project);
        project.write(
            "prefabs/pair.yaml",
            orbit_level(
                "{id: in, type: wormhole, at: [50, 100], to: out}, {id: out, type: wormhole, at: [150, 100]}",
                "[200, 200]"));
        project.write("levels/a.yaml",
                      playable("{id: one, type: prefab, prefab: pair, at: [400, 400], heading: 90}"));
        QCOMPARE(bake_with(project, {"--json-levels", "--level", "a"}).exit_code, 0);
        const Json objects = Json::parse(read_text(project.path("baked/desktop/levels/a.json")))["objects"];
        const Json entrance = *std::ranges::find(
            objects, "one/in", [](const Json& object) { return object["id"].get<std::string>(); });
        QCOMPARE(entrance["to"], "one/out");
        QCOMPARE(entrance["heading"], 90);
        QCOMPARE(entrance["at"], Json({400, 350}));
    }

    void only_a_game_with_a_wormhole_has_its_picture() {
        const Scratch project;
        const auto has_picture = [&project] {
            bake_with(project, {"--target", "psx"});
            return read_text(project.path("baked/psx/manifest.json")).find("wormhole") != std::string::npos;
        };
        fill(project);
        QVERIFY(!has_picture());
        project.write("levels/a.yaml", playable("{id: out, type: wormhole, at: [50, 50]}"));
        QVERIFY(has_picture());
    }

    void the_autopilot_takes_the_only_way_in_and_the_console_ends_in_the_same_hash() {
        const Scratch project;
        add_sealed_level(project);
        const Finished solved = run_orrery({"solve", project.path(), "--json"});
        QVERIFY2(solved.exit_code == 0, solved.err.c_str());
        const auto replay = solved.json()["levels"][0]["direct"]["replay"].get<std::string>();
        const Json desktop = run_orrery({"replay", project.path(), replay, "--json"}).json();
        QCOMPARE(desktop["outcome"], "won");

        const Finished console = run_orrery({"replay", project.path(), replay, "--console", "--json"});
        QVERIFY2(console.exit_code == 0, console.err.c_str());
        QCOMPARE(console.json()["hash"], desktop["hash"]);
    }
};

ORRERY_TEST(WormholeBakeTest)

} // namespace orrery::test

#include "wormhole_bake_test.moc"
