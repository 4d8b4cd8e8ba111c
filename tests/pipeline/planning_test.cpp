#include "pipeline/playtest/solve/search.h"
#include "tests/pipeline/projects.h"
#include "tests/support/key_mazes.h"

namespace orrery::test {

class PlanningTest : public QObject {
    Q_OBJECT

    /// A corridor from the start at x = 200 to the goal at x = 1400, with a door at x = 1000.
    static std::string corridor(std::string_view objects) {
        return orbit_level(fmt::format("{{id: cave, type: wall, at: [800, 300], size: [1500, 300], hollow: true}}, "
                                       "{{id: s, type: start, at: [200, 300]}}, {{id: home, type: pad, at: [1400, "
                                       "440], goal: true}}, "
                                       "{{id: door, type: wall, at: [1000, 300], size: [20, 320]}}, {}",
                                       objects),
                           "[1600, 600]") +
               "pull: [0, 20]\nvariables: {keys: 0}\n";
    }

    static std::string key_at(int x) {
        return fmt::format("{{id: key-{0}, type: pickup, at: [{0}, 220], tags: [key]}}, ", x);
    }

    static constexpr const char* counting =
        "{id: took, type: trigger, at: [0, 0], when: collect, target: key, repeat: true, do: [{add: keys}]}, ";

    static solve::Search search_in(std::string_view level, std::string_view settings = "") {
        return solve::find_route(Flight(level, settings).level(), solve::Route::Direct, {.effort = 4});
    }

    static std::string shortfall_in(std::string_view objects) { return search_in(corridor(objects)).shortfall; }

private Q_SLOTS:
    void keys_are_fetched_in_an_order_that_works() {
        for (const unsigned seed : {2U, 9U, 15U}) {
            QCOMPARE(search_in(key_maze(seed, false).text, "ship: {fuel: 120}").shortfall, "");
        }
    }

    void a_door_that_opens_now_and_then_is_waited_for() {
        QCOMPARE(shortfall_in("{id: t, type: trigger, at: [0, 0], when: time, time: 12, repeat: true, "
                              "do: [{deactivate: door}, {wait: 3}, {activate: door}]}"),
                 "");
    }

    void a_switch_is_shot_through_bars_and_its_timer_is_beaten() {
        QCOMPARE(
            shortfall_in(
                "{id: lever, type: switch, at: [700, 430]}, {id: a, type: wall, at: [641, 390], size: [100, 8]}, "
                "{id: b, type: wall, at: [759, 390], size: [100, 8]}, {id: c, type: wall, at: [595, 420], size: "
                "[8, 64]}, "
                "{id: d, type: wall, at: [805, 420], size: [8, 64]}, {id: t, type: trigger, at: [0, 0], when: "
                "switch, "
                "repeat: true, do: [{move: door, to: [1000, 640]}, {wait: 7}, {move: door, to: [1000, 300]}]}"),
            "");
    }

    void an_area_that_loses_is_flown_round() {
        QCOMPARE(shortfall_in("{id: trap, type: trigger, at: [600, 360], size: [300, 200], do: [{lose: Caught}]}, "
                              "{id: t, type: trigger, at: [900, 300], radius: 60, if: ship.speed < 25, do: "
                              "[{deactivate: door}]}"),
                 "");
    }

    void a_deadly_zone_is_switched_off_first() {
        QCOMPARE(shortfall_in("{id: beam, type: zone, at: [700, 300], size: [200, 320], damage: 3000}, {id: lever, "
                              "type: switch, at: [100, 200]}, "
                              "{id: t, type: trigger, at: [0, 0], when: switch, do: [{deactivate: beam}]}, "
                              "{id: u, type: trigger, at: [0, 0], when: time, do: [{deactivate: door}]}"),
                 "");
    }

    void what_blocks_a_level_is_told_in_the_designers_terms() {
        const std::string opener =
            "{id: t, type: trigger, at: [950, 300], if: keys >= 3, do: [{deactivate: door}]}";
        QCOMPARE(shortfall_in(key_at(400) + key_at(600) + key_at(1200) + counting + opener),
                 "'door' needs keys >= 3, and only 2 can be reached; 'key-1200' lies behind 'door'");
        QCOMPARE(shortfall_in(key_at(1200) +
                              "{id: t, type: trigger, at: [0, 0], when: collect, do: [{deactivate: door}]}"),
                 "'door' waits for 'key-1200'; 'key-1200' lies behind 'door'");
        VERIFY_CONTAINS(
            shortfall_in(
                "{id: t, type: trigger, at: [950, 300], do: [{deactivate: door}]}, {id: late, type: trigger, "
                "at: [0, 0], when: time, time: 0.5, do: [{lose: Late}]}"),
            "'late' loses the level first");
        VERIFY_CONTAINS(
            shortfall_in(
                key_at(400) + counting +
                "{id: first, type: wall, at: [700, 300], size: [20, 320]}, "
                "{id: t, type: trigger, at: [650, 300], radius: 40, if: keys > 0, do: [{deactivate: first}, {add: "
                "keys, by: -1}]}, "
                "{id: u, type: trigger, at: [950, 300], radius: 40, if: keys > 0, do: [{deactivate: door}]}"),
            "'door' needs keys > 0, and only 0 can be reached");
        VERIFY_CONTAINS(shortfall_in(""), "'door' is in the way to 'home', and nothing opens it");
        for (unsigned seed = 0; seed < 36; seed += 5) {
            const KeyMaze maze = key_maze(seed, true);
            VERIFY_CONTAINS(search_in(maze.text).blocker, fmt::format("'{}'", maze.spoilt_door));
        }
    }

    void too_many_ways_to_try_still_give_a_plan_or_a_likely_blocker() {
        std::string keys = counting + key_at(1200);
        for (int x = 300; x < 900; x += 30) {
            keys += key_at(x);
        }
        const auto needing = [&keys](int count) {
            const std::string level =
                corridor(keys + fmt::format("{{id: t, type: trigger, at: [0, 0], when: condition, if: keys >= {}, "
                                            "do: [{{deactivate: door}}]}}",
                                            count));
            return solve::find_route(Flight(level).level(), solve::Route::Direct, {.effort = 0.5}).shortfall;
        };
        QCOMPARE(needing(20), "");
        VERIFY_CONTAINS(needing(21), "it seems that 'door' needs keys >= 21, and only 20 can be reached");
    }

    void a_key_that_can_be_wasted_is_a_dead_end() {
        const std::string rules =
            key_at(400) + counting +
            "{id: t, type: trigger, at: [950, 300], radius: 60, if: keys >= 1, do: [{deactivate: door}]}, ";
        const std::string chest =
            "{id: chest, type: trigger, at: [600, 420], radius: 30, if: keys >= 1, do: [{add: keys, by: -1}]}, ";
        const std::string timer = "{id: late, type: trigger, at: [0, 0], when: time, time: 90, do: [{lose: Late}]}";
        QCOMPARE(solve::find_dead_end(Flight(corridor(rules)).level(), {}), "");
        QCOMPARE(solve::find_dead_end(Flight(corridor(rules + chest)).level(), {}),
                 "if the player takes 'key-400', then sets off 'chest', the level can no longer be won: 'door' "
                 "needs keys >= 1, and only 0 can be reached; 'key-400' is gone");
        QCOMPARE(solve::find_dead_end(Flight(corridor(rules + chest + timer)).level(), {}), "");
        QCOMPARE(shortfall_in(rules + chest), "");
    }

    void ordered_gates_are_flown_over_a_surface() {
        QCOMPARE(
            search_in(
                surface_level(
                    "{id: s, type: start, at: [3000, 9000], altitude: 900, heading: 90}, "
                    "{id: a, type: trigger, at: [9000, 9000], altitude: 1100, radius: 300, do: [{add: next}]}, "
                    "{id: b, type: trigger, at: [6000, 7000], altitude: 800, radius: 300, if: next, do: [{win: "
                    "}]}") +
                "variables: {next: 0}")
                .shortfall,
            "");
    }

    void a_campaign_is_solved_with_what_each_level_leaves() {
        const Scratch project;
        project.write("orrery.yaml", "format: 1\nname: A\nvariables: {passes: 0}");
        project.write("levels/a.yaml",
                      orbit_level("{id: t, type: trigger, at: [0, 0], when: time, do: [{add: passes}, {win: }]}"));
        project.write("levels/b.yaml",
                      orbit_level("{id: t, type: trigger, at: [0, 0], when: time, if: passes > 0, do: [{win: }]}"));
        QCOMPARE(run_orrery({"solve", project.path(), "--direct"}).exit_code, 0);
        QCOMPARE(run_orrery({"solve", project.path(), "--direct", "--level", "b", "--json"})
                     .json()["levels"][0]["blocker"],
                 "'t' needs passes > 0, and only 0 can be reached");
        QCOMPARE(run_orrery({"solve", project.path(), "--direct", "--level", "b", "--set", "passes=1"}).exit_code,
                 0);

        QCOMPARE(run_orrery({"solve", project.path(), "--direct", "--keep"}).exit_code, 0);
        project.write("levels/a.yaml",
                      orbit_level("{id: t, type: trigger, at: [0, 0], when: time, do: [{win: }]}"));
        const Finished poorer = run_orrery({"solve", project.path(), "--direct"});
        QCOMPARE(poorer.exit_code, 1);
        VERIFY_CONTAINS(poorer.err, "'t' needs passes > 0");
    }

    void each_recipe_is_won_and_the_console_ends_in_the_same_hash() {
        const Scratch project;
        fs::copy(source_folder() / "samples/recipes", project.path(), fs::copy_options::recursive);
        QCOMPARE(run_orrery({"check", project.path(), "--strict", "--target", "all"}).err, "");
        const Json solved = run_orrery({"solve", project.path(), "--direct", "--search", "--json"}).json();
        QCOMPARE(solved["levels"].size(), 5U);
        for (const Json& level : solved["levels"]) {
            QVERIFY2(level["solved"] && level["dead_end"].is_null(), level.dump().c_str());
            const Json console =
                run_orrery({"replay", project.path(), level["replay"], "--console", "--json"}).json();
            QCOMPARE(console["outcome"], "won");
            QCOMPARE(console["hash"], console["desktop_hash"]);
        }
    }
};

ORRERY_TEST(PlanningTest)

} // namespace orrery::test

#include "planning_test.moc"
