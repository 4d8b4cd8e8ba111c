#include "tests/pipeline/projects.h"

namespace orrery::test {

class RuleCheckTest : public QObject {
    Q_OBJECT

    /// `objects` starts on line 5 of the level.
    static std::string problems_with(std::string_view objects, std::string_view settings = "") {
        const Scratch project;
        project.write("orrery.yaml", fmt::format("format: 1\nname: A\n{}", settings));
        project.write("levels/a.yaml", playable(fmt::format("\n{}", objects)) + "variables: {keys: 0}");
        return run_orrery({"check", project.path()}).err;
    }

    static std::string with_rule(std::string_view keys) {
        return problems_with(fmt::format(
            "{{id: t, type: trigger, at: [9, 9],\n{}}}, {{id: door, type: wall, at: [400, 400], tags: [bars]}}",
            keys));
    }

    static Finished simulate(const Scratch& project, std::string_view controls,
                             std::vector<std::string> options = {}) {
        options.insert(options.begin(), {"simulate", project.path(), "--level", "a", "--seconds", "3", "--json",
                                         "--controls", project.write("controls.txt", controls)});
        return run_orrery(options);
    }

private Q_SLOTS:
    void a_mistake_is_reported_where_it_is_with_a_suggestion() {
        for (const auto& [keys, message] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"if: 1 + kyes > 2", "6:9: error: there is no variable 'kyes'; did you mean 'keys'?"},
                 {"if: '1 + ship.feul'",
                  "6:10: error: there is no variable 'ship.feul'; did you mean 'ship.fuel'?"},
                 {"if: count(bras)", "6:11: error: the level has no object or tag 'bras'; did you mean 'bars'?"},
                 {"if: on(door)", "'door' is no switch"},
                 {"if: keys = 1", "6:10: error: the expression has an unknown operator"},
                 {"do: [{add: kyes}]", "6:12: error: there is no variable 'kyes'; did you mean 'keys'?"},
                 {"do: [{set: time, to: 0}]", "'time' can only be read"},
                 {"do: [{deactivate: dor}]",
                  "6:19: error: the level has no object or tag 'dor'; did you mean 'door'?"},
                 {"do: [{deactivate: g}]", "6:19: error: a rule cannot deactivate the planet 'g'"},
                 {"do: [{move: g, to: [1, 1]}]", "a rule cannot move the planet 'g'"},
                 {"do: [{activte: door}]",
                  "6:7: error: an item of 'do' cannot start with 'activte'; did you mean 'activate'?"},
                 {"do: [{add: keys, win: Yes}]", "'add' and 'win' are two items of 'do'"},
                 {"do: [{set: keys}]", "has no 'to'"},
                 {"do: [{sound: nothing}]", "there is no sound 'nothing'"},
                 {"when: collect, target: door", "6:24: error: the level has no pickup 'door'"},
                 {"when: condition", "needs an 'if'"},
                 {"if: ! keys", "unknown operator '!'; did you mean 'not'?"},
                 {"if: !keys , repeat: true", "unknown operator '!'; did you mean 'not'?"},
                 {"do: [{lose: Caught, sorry}]", "put that text in quotes"},
                 {"do: [{message: You have {keys} keys}]", "put a text that has braces in quotes"},
                 {"target: door", "warning: 'target' means nothing here, as 'door' never moves"}}) {
            VERIFY_CONTAINS(with_rule(keys), message);
        }
        QCOMPARE(with_rule("if: count(bars) > 0, do: [{deactivate: bars}, {win: }]"), "");
        QVERIFY(with_rule("when: condition, if: keys = 3").find("needs an 'if'") == std::string::npos);
        VERIFY_CONTAINS(
            problems_with("{id: k, type: pickup, at: [99, 99]}, {id: t, type: trigger, at: [9, 9], target: k}"),
            "add 'when: collect'");
    }

    void a_mistake_in_a_types_trigger_is_reported_in_the_project() {
        const std::string problems =
            problems_with("{id: a, type: gem, at: [99, 99]}, {id: b, type: gem, at: [99, 199]}",
                          "types: [{id: gem, triggers: [{do: [{add: kyes, by: self.radus}]}]}]");
        VERIFY_CONTAINS(problems, "orrery.yaml:3:42: error: there is no variable 'kyes'");
        VERIFY_CONTAINS(problems,
                        "orrery.yaml:3:52: error: a 'gem' has no 'self.radus'; did you mean 'self.radius'?");
        QCOMPARE(std::ranges::count(problems, '\n'), 2);
    }

    void faulty_variables_are_refused() {
        VERIFY_CONTAINS(problems_with("", "variables: {2nd: 0}"), "3:13: error: '2nd' cannot name a variable");
        VERIFY_CONTAINS(problems_with("", "variables: {gems: 1.5}"),
                        "3:19: error: the variable 'gems' must start as a whole");
        VERIFY_CONTAINS(problems_with("", "variables: {keys: 1}"), "the project has a variable 'keys' too");
    }

    void a_rule_that_can_never_fire_is_found() {
        const std::string two_keys =
            "{id: a, type: pickup, at: [99, 99], tags: [key]}, {id: b, type: pickup, at: [199, 99], tags: [key]}, "
            "{id: took, type: trigger, at: [9, 9], when: collect, target: key, repeat: true, do: [{add: keys}]}, ";
        const auto needing = [&](std::string_view keys) {
            return problems_with(two_keys + fmt::format("{{id: t, type: trigger, at: [9, 9], {}}}", keys));
        };
        QCOMPARE(needing("if: keys >= 2 and time > 9"), "");
        VERIFY_CONTAINS(needing("if: time > 9 and keys >= 3"),
                        "warning: the trigger 't' can never fire: it needs keys >= 3, and keys is at most 2");
        VERIFY_CONTAINS(needing("if: keys == 3, opens_goal: true"), "error: the goal can never open");
        VERIFY_CONTAINS(needing("if: count(key) > 2"), "which is never true");
        VERIFY_CONTAINS(needing("active: false"), "it starts inactive, and nothing that can fire activates it");
    }

    void a_goal_that_nothing_opens_is_an_error() {
        const Scratch project;
        const auto check = [&](std::string_view rule) {
            project.write("orrery.yaml", "format: 1\nname: A");
            project.write(
                "levels/a.yaml",
                orbit_level(fmt::format("{{id: s, type: start, at: [9, 9]}}, {{id: home, type: pad, at: [99, 99], "
                                        "goal: true, active: false}}, {}",
                                        rule)));
            return run_orrery({"check", project.path()}).err;
        };
        VERIFY_CONTAINS(check(""),
                        "error: the goal 'home' starts inactive, and nothing that can fire activates it");
        QCOMPARE(check("{id: t, type: trigger, at: [9, 9], do: [{activate: home}]}"), "");
    }

    void the_limits_are_exact() {
        std::string triggers;
        for (int index = 0; index < 4'096; ++index) {
            triggers += fmt::format("{{id: t{0}, type: trigger, at: [{0}, 9], when: time}}, ", index);
        }
        QCOMPARE(problems_with(triggers), "");
        VERIFY_CONTAINS(problems_with(triggers + "{id: t, type: trigger, at: [9, 9]}"), "limit of 4096 triggers");
        std::string variables;
        for (int index = 1; index < 1'024; ++index) {
            variables += fmt::format("v{}: 0, ", index);
        }
        QCOMPARE(problems_with("", fmt::format("variables: {{{}}}", variables)), "");
        VERIFY_CONTAINS(problems_with("", fmt::format("variables: {{{} v: 0}}", variables)),
                        "limit of 1024 variables");
    }

    void a_simulation_follows_its_controls_and_the_laws_of_motion() {
        const Scratch project;
        project.write("orrery.yaml", "format: 1\nname: A\nvariables: {gems: 1}");
        project.write(
            "levels/a.yaml",
            orbit_level("{id: s, type: start, at: [100, 500], heading: 90}, {id: far, type: trigger, at: [0, 0], "
                        "when: condition, if: ship.x > 200, do: [{add: gems}, {wait: 0.5}, {lose: No}]}"));
        const Finished run = simulate(project, "\xEF\xBB\xBF# Go.\r\n0\tThrust left right\r\n\r\n1 # Coast.\r\n",
                                      {"--trace", project.path("run.csv"), "--set", "gems=4"});
        QCOMPARE(run.exit_code, 0);
        const Json result = run.json();
        QCOMPARE(result["outcome"], "lost");
        QCOMPARE(result["ticks"], 100);
        QCOMPARE(result["variables"], Json({{"gems", 5}}));
        QCOMPARE(result["fired"], Json::parse(R"([{"id": "far", "tick": 70}])"));
        VERIFY_NEAR(result["ship"]["velocity"][0].get<double>(), 150, 0.01);
        VERIFY_NEAR(result["ship"]["fuel"].get<double>(), 44, 0.001);
        const std::string trace = read_text(project.path("run.csv"));
        QVERIFY(trace.starts_with("tick,x,y,vx,vy,fuel,shields\n1,100.04"));
        QCOMPARE(std::ranges::count(trace, '\n'), 101);
    }

    void faulty_controls_are_reported_at_their_line() {
        const Scratch project;
        fill(project);
        VERIFY_CONTAINS(simulate(project, "0 thrust\n1 lfet").out,
                        "there is no action 'lfet'; did you mean 'left'?");
        VERIFY_CONTAINS(simulate(project, "1,5 left").out, "a line starts with a time");
        QCOMPARE(simulate(project, "2 left\n1 right").exit_code, 1);
        QCOMPARE(simulate(project, "", {"--trace", project.path("levels/a.yaml")}).exit_code, 2);
        QCOMPARE(simulate(project, "", {"--set", "gems=1"}).exit_code, 2);
    }
};

ORRERY_TEST(RuleCheckTest)

} // namespace orrery::test

#include "rule_check_test.moc"
