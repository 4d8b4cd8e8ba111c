#include "formats/baked/recording.h"
#include "formats/pack/saved_game.h"
#include "pipeline/playtest/runs/rule_log.h"
#include "runtime/things/trigger.h"
#include "tests/support/flying.h"

#include <random>

namespace orrery::test {

class LogicTest : public QObject {
    Q_OBJECT

    /// The ship starts at 100, 500, and coasts to the right at 2 px a tick.
    static std::string coast(std::string_view objects, std::string_view variables = "n: 0, m: 0") {
        return orbit_level(fmt::format("{{id: s, type: start, at: [100, 500], velocity: [120, 0]}}, {}", objects)) +
               fmt::format("variables: {{{}}}\n", variables);
    }

    static std::string rule(std::string_view id, std::string_view keys) {
        return fmt::format("{{id: {}, type: trigger, {}{}}}, ", id, keys.starts_with("at:") ? "" : "at: [0, 0], ",
                           keys);
    }

    /// Such as "open@30 shut@90".
    static std::string firings_in(Flight& flight, int ticks, pack::Input input = {}) {
        std::vector<Firing> firings;
        for (; ticks > 0 && !flight.simulation().is_over(); --ticks) {
            flight.hold(input, 1);
            note_firings(flight.simulation().world(), firings);
        }
        std::string text;
        for (const auto [trigger, tick] : firings) {
            text += fmt::format("{}{}@{}", text.empty() ? "" : " ", trigger_id(flight.level(), trigger), tick);
        }
        return text;
    }

    static std::string firings_of(std::string_view objects, int ticks) {
        Flight flight(coast(objects));
        return firings_in(flight, ticks);
    }

    static int value_of(Flight& flight, std::string_view name) {
        std::size_t index = 0;
        while (variable_name(flight.level(), index) != name) {
            ++index;
        }
        return flight.simulation().world().variables[index];
    }

    /// An expression with every bracket written, and its value by 64-bit arithmetic.
    static std::pair<std::string, std::int64_t> random_sum(std::mt19937& random, int depth) {
        constexpr std::array<std::int64_t, 7> numbers{0, 1, 2, 7, 100, 65'536, INT32_MAX};
        if (depth == 0) {
            const std::int64_t number = numbers[random() % numbers.size()];
            return random() % 3 == 0 ? std::pair(fmt::format("(-{})", number), -number)
                                     : std::pair(std::to_string(number), number);
        }
        const auto [left_text, left] = random_sum(random, depth - 1);
        const auto [right_text, right] = random_sum(random, static_cast<int>(random() % depth));
        const std::array<std::pair<const char*, std::int64_t>, 13> results{{{"+", left + right},
                                                                            {"-", left - right},
                                                                            {"*", left * right},
                                                                            {"/", right != 0 ? left / right : 0},
                                                                            {"%", right != 0 ? left % right : 0},
                                                                            {"==", left == right},
                                                                            {"!=", left != right},
                                                                            {"<", left < right},
                                                                            {"<=", left <= right},
                                                                            {">", left > right},
                                                                            {">=", left >= right},
                                                                            {"and", left != 0 && right != 0},
                                                                            {"or", left != 0 || right != 0}}};
        const auto& [spelling, result] = results[random() % results.size()];
        return {fmt::format("({} {} {})", left_text, spelling, right_text),
                std::clamp<std::int64_t>(result, -INT32_MAX, INT32_MAX)};
    }

private Q_SLOTS:
    void arithmetic_saturates_and_keeps_its_precedence() {
        std::vector<std::pair<std::string, std::int64_t>> cases{{"1 + 2 * 3 - 4", 3}, {"7 - 2 - 1", 4},
                                                                {"-7 / 2", -3},       {"not 1 == 2", 1},
                                                                {"1 or 0 and 0", 1},  {"2 * -3 % 4", -2}};
        for (std::mt19937 random(1); cases.size() < 400;) {
            cases.push_back(random_sum(random, 4));
        }
        std::string variables;
        std::string actions;
        for (std::size_t index = 0; index < cases.size(); ++index) {
            variables += fmt::format("v{}: 9, ", index);
            actions += fmt::format("{{set: v{}, to: '{}'}}, ", index, cases[index].first);
        }
        Flight flight(coast(rule("t", fmt::format("when: time, do: [{}]", actions)), variables));
        flight.hold({}, 1);
        for (std::size_t index = 0; index < cases.size(); ++index) {
            QVERIFY2(value_of(flight, fmt::format("v{}", index)) == cases[index].second,
                     cases[index].first.c_str());
        }
    }

    void a_false_condition_does_not_use_a_trigger_up() {
        const std::string later = rule("key", "when: time, time: 1, do: [{set: n, to: 1}]");
        QCOMPARE(firings_of(later + rule("door", "at: [200, 500], radius: 51, if: n"), 99), "key@60 door@61");
        QCOMPARE(firings_of(later + rule("late", "when: time, time: 0.5, if: n"), 99), "key@60 late@61");
        QCOMPARE(firings_of(
                     later + "{id: p, type: pickup, at: [150, 500]}, " + rule("took", "when: collect, if: n"), 99),
                 "key@60");
    }

    void all_triggers_judge_the_same_state() {
        for (const char* const place : {"[1, 1]", "[900, 900]"}) {
            QCOMPARE(firings_of(rule("a", fmt::format("at: {}, when: time, if: n == 0, do: [{{add: n}}]", place)) +
                                    rule("b", "at: [50, 50], when: time, if: n == 0, do: [{add: n}]") +
                                    rule("c", "at: [60, 60], when: condition, if: n == 2"),
                                9),
                     "a@1 b@1 c@2");
        }
    }

    void a_condition_fires_each_time_that_it_turns_true() {
        QCOMPARE(firings_of(rule("odd", "when: condition, if: time % 2 == 1, repeat: true") +
                                rule("far", "when: condition, if: ship.x >= 301") +
                                rule("now", "when: condition, if: 5 > n"),
                            200),
                 "now@1 odd@60 far@101 odd@180");
    }

    void an_area_fires_once_for_each_stay() {
        const std::string back =
            rule("back", "at: [321, 500], radius: 20, repeat: true, do: [{move: s, to: [200, 500]}]");
        QCOMPARE(firings_of(back + rule("in", "at: [201, 500], radius: 20, repeat: true") +
                                rule("out", "at: [201, 500], size: [40, 40], when: leave"),
                            200),
                 "in@41 out@62 back@101 in@102");
    }

    void a_target_that_moves_crosses_in_the_players_place() {
        QCOMPARE(firings_of("{id: cart, type: prop, at: [100, 900], path: [[220, 900]], tags: [carts]}, " +
                                rule("t", "at: [220, 900], radius: 20.5, target: carts, repeat: true") +
                                rule("ship", "at: [200, 500], target: carts"),
                            400),
                 "t@100 t@340");
    }

    void two_pickups_in_one_tick_count_twice() {
        Flight flight(coast(
            "{id: a, type: pickup, at: [200, 500], tags: [coin]}, {id: b, type: pickup, at: [200, 500], tags: "
            "[coin]}, {id: c, type: pickup, at: [300, 500]}, " +
            rule("t", "when: collect, target: coin, repeat: true, do: [{add: n, by: 5}]") +
            rule("all", "when: condition, if: count(coin) == 0, do: [{set: m, to: count(c)}]")));
        QCOMPARE(firings_in(flight, 200), "all@36 t@36 t@36");
        QCOMPARE(value_of(flight, "n"), 10);
        QCOMPARE(value_of(flight, "m"), 1);
    }

    void waits_overlap_and_end_with_their_trigger() {
        Flight flight(
            coast(rule("t", "when: time, time: 1, repeat: true, do: [{wait: 2.5}, {add: n}, {wait: 0}, {add: m}]") +
                  rule("stop", "when: time, time: 6, do: [{deactivate: t}]")));
        flight.hold({}, 209);
        QCOMPARE(value_of(flight, "n"), 0);
        flight.hold({}, 1);
        QCOMPARE(value_of(flight, "m"), 1);
        flight.hold({}, 600);
        QCOMPARE(value_of(flight, "n"), 3);
    }

    void a_timer_counts_from_its_activation() {
        Flight flight(coast(rule("go", "when: time, time: 1, do: [{activate: fuse}]") +
                            rule("fuse", "when: time, time: 2, active: false, do: [{win: Fine}, {lose: Boom}]")));
        QCOMPARE(firings_in(flight, 999), "go@60 fuse@180");
        QCOMPARE(flight.state().outcome, sim::Outcome::Lost);
        const pack::Cue& cue = flight.level().cues[flight.simulation().world().rule_machine->ending_cue];
        QCOMPARE(std::string(flight.level().text_of(cue.message)), "Boom");
    }

    void a_door_is_solid_only_where_and_while_it_stands() {
        const auto reach = [](std::string_view door, std::string_view action) {
            Flight flight(coast(fmt::format("{{id: door, type: wall, size: [20, 300], bounce: 0, {}}}, {}", door,
                                            rule("t", fmt::format("when: time, do: [{}]", action)))));
            flight.hold({}, 200);
            return static_cast<int>(std::lround(flight.position().x));
        };
        QCOMPARE(reach("at: [300, 500]", "{add: n}"), 278);
        QCOMPARE(reach("at: [300, 500]", "{deactivate: door}"), 500);
        QCOMPARE(reach("at: [300, 500], active: false", "{activate: door}"), 278);
        QCOMPARE(reach("at: [300, 500]", "{move: door, to: [300, 900]}"), 500);
        QCOMPARE(reach("at: [1500, 1500]", "{move: door, to: [400, 500]}"), 378);
        QCOMPARE(reach("at: [300, 500]", "{move: door, to: [400, 500], speed: 200}"), 378);
    }

    void a_wall_that_appears_over_the_ship_crushes_it() {
        Flight flight(coast("{id: w, type: wall, at: [100, 500], size: [300, 300], active: false}, " +
                            rule("t", "when: time, do: [{activate: w}]")));
        flight.hold({}, 2);
        QCOMPARE(flight.state().outcome, sim::Outcome::Crashed);
    }

    void gifts_are_bounded_by_the_ship() {
        Flight flight(coast(
            rule("t", "when: time, do: [{give: fuel, amount: -40}, {give: repair, amount: -30}, {give: repair, "
                      "amount: 10}, {give: credits, amount: ship.fuel * 2}, {give: engine}]") +
            rule("u", "when: time, time: 1, do: [{give: fuel}, {give: repair, amount: 999}]")));
        flight.hold({}, 1);
        QCOMPARE(flight.state().craft.shields, Scalar::whole(80));
        QCOMPARE(flight.state().credits, 10);
        QCOMPARE(flight.state().loadout[pack::System::Engine], 1);
        flight.hold({}, 60);
        QCOMPARE(flight.state().craft.fuel_s, Scalar::whole(45));
        QCOMPARE(flight.state().craft.shields, Scalar::whole(100));
    }

    void a_type_gives_each_object_its_triggers() {
        Flight flight(
            coast("{id: a, type: gem, at: [200, 500], worth: 3, opens: door}, {id: b, type: gem, at: [300, 500]}, "
                  "{id: door, type: wall, at: [400, 500]}, {id: bell, type: bell, at: [500, 525]}"),
            "types: [{id: gem, like: pickup, fields: [{name: worth, type: integer, default: 10}, {name: opens, "
            "type: object}],"
            " triggers: [{when: collect, do: [{add: n, by: self.worth}, {deactivate: self.opens}]}]},"
            " {id: bell, triggers: [{repeat: true, do: [{add: m}, {deactivate: self}]}]}]");
        QCOMPARE(firings_in(flight, 300), "a#1@36 b#1@86 bell#1@193");
        QCOMPARE(value_of(flight, "n"), 13);
    }

    void each_instance_of_a_prefab_has_its_own_variables() {
        const Scratch project;
        project.write("orrery.yaml", "format: 1\nname: A");
        project.write(
            "prefabs/toll.yaml",
            orbit_level(
                "{id: coin, type: pickup, at: [50, 50]}, " +
                    rule("took", "when: collect, target: coin, do: [{add: own, by: count(coin) + 1}, {add: n}]"),
                "[100, 100]") +
                "variables: {own: 5}");
        project.write("levels/a.yaml", coast("{id: x, type: prefab, prefab: toll, at: [200, 500]}, {id: y, type: "
                                             "prefab, prefab: toll, at: [900, 900]}"));
        Flight flight(ProjectFiles(project.path()), "a");
        QCOMPARE(firings_in(flight, 99), "x/took@36");
        QCOMPARE((std::array{value_of(flight, "x/own"), value_of(flight, "y/own"), value_of(flight, "n")}),
                 (std::array{6, 5, 1}));
    }

    void rules_work_over_a_surface() {
        Flight flight(surface_level(
            "{id: s, type: start, at: [1000, 5000], altitude: 900, heading: 90}, {id: near, type: gate, "
            "at: [1600, 5000], altitude: 900, active: false}, {id: far, type: gate, at: [2400, 5000], altitude: "
            "900, "
            "active: false, radius: 400}, {id: b, type: beacon, at: [1900, 5000], altitude: 900, reach: 200, tags: "
            "[marks]}, " +
            rule("t", "when: beacon, target: marks, do: [{activate: far}]")));
        flight.hold({}, 900);
        QCOMPARE(flight.state().outcome, sim::Outcome::Won);
        QVERIFY(flight.position().x > 1'900);
    }

    void a_snapshot_holds_all_of_the_rules() {
        Flight flight(
            coast(rule("t", "when: time, time: 0.2, repeat: true, do: [{wait: 1}, {add: n, by: ship.x}]") +
                  rule("c", "when: condition, if: n % 3 == 0, repeat: true, do: [{add: m}]")));
        flight.hold({}, 100);
        const std::vector<std::uint32_t> block(flight.simulation().state_block().begin(),
                                               flight.simulation().state_block().end());
        flight.hold({}, 200);
        const std::uint32_t hash = flight.simulation().hash();
        std::ranges::copy(block, flight.memory().begin());
        flight.hold({}, 200);
        QCOMPARE(flight.simulation().hash(), hash);
        QVERIFY(value_of(flight, "m") > 1);
    }

    void a_campaigns_variables_are_saved_and_start_the_next_run() {
        Flight flight(coast(rule("t", "when: time, do: [{add: gems, by: 4}, {add: n}]")), "variables: {gems: 1}");
        flight.hold({}, 1);
        const auto saved = std::make_unique<pack::SavedGame>();
        sim::carry_variables(flight.simulation().world(), saved->progress.variables);
        const auto read = std::make_unique<pack::SavedGame>();
        QCOMPARE(pack::open(pack::write_save(*saved).bytes(), *read), pack::Fault::None);

        pack::Recording recording{.level_id = "level",
                                  .header = {.start = {.variables = read->progress.variables}}};
        const pack::StartConditions start =
            pack::read_recording(pack::write_recording(recording), Problems().report)->header.start;
        sim::Simulation next(flight.level(), start, flight.memory());
        next.step({});
        QCOMPARE((std::array{value_of(flight, "gems"), value_of(flight, "n")}), (std::array{9, 1}));
    }
};

ORRERY_TEST(LogicTest)

} // namespace orrery::test

#include "logic_test.moc"
