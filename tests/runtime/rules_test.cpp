#include "formats/io/real.h"
#include "pipeline/playtest/runs/live_run.h"
#include "pipeline/playtest/solve/search.h"
#include "runtime/game/soundscape.h"
#include "runtime/sim/prediction.h"
#include "runtime/sim/score.h"
#include "runtime/things/enemy_damage.h"
#include "tests/support/flying.h"
#include "tests/support/testing.h"

namespace orrery::test {

class RulesTest : public QObject {
    Q_OBJECT

    static constexpr pack::Input fire{.buttons = pack::Input::fire_button};
    static constexpr std::string_view unarmed = "enemy_kinds: [{id: dummy, hull: 12, weapon: {range: 0}}]\n";

    /// The ship starts at 500, 1000 and faces east.
    static std::string level_with(std::string_view objects, std::string_view settings = "") {
        return orbit_level(fmt::format("{{id: s, type: start, at: [500, 1000], heading: 90}}, {}", objects)) +
               std::string(settings);
    }

    static const sim::World& world_of(Flight& flight) { return flight.simulation().world(); }
    static glm::dvec3 place_of_enemy(Flight& flight, std::size_t index) {
        return to_dvec3(world_of(flight).enemies[index].at);
    }

    /// The values of the events of one kind.
    static std::vector<std::uint32_t> hold_noting(Flight& flight, pack::Input input, int ticks,
                                                  sim::Event::Kind kind) {
        std::vector<std::uint32_t> values;
        for (int tick = 0; tick < ticks && !flight.simulation().is_over(); ++tick) {
            flight.hold(input, 1);
            for (const sim::Event& event : world_of(flight).events()) {
                if (event.kind == kind) {
                    values.push_back(event.value);
                }
            }
        }
        return values;
    }

private Q_SLOTS:
    void the_place_of_a_trigger_does_not_decide_whether_it_fires() {
        for (const int ambush_x : {200, 800}) {
            Flight flight(orbit_level(fmt::format(
                "{{id: s, type: start, at: [100, 400], heading: 90}}, {{id: first, type: enemy, at: [300, 400], "
                "range: 0}}, "
                "{{id: second, type: enemy, at: [600, 900], range: 0}}, "
                "{{id: ambush, type: trigger, at: [{}, 100], when: kill, target: first, release: second}}, "
                "{{id: clear, type: trigger, at: [500, 100], when: kill, opens_goal: true}}",
                ambush_x)));
            flight.hold({.buttons = pack::Input::fire_button}, 120);
            QCOMPARE(flight.state().enemies_destroyed, 1);
            QCOMPARE(flight.state().enemies_in_play, 1);
            QVERIFY(world_of(flight).is_goal_open());
        }
    }

    void every_grade_has_its_effect_on_the_strongest_ship() {
        const std::array engine{1.0, 1.2, 1.4, 1.6};
        const std::array store{1.0, 1.4, 1.9, 2.5};
        for (std::size_t grade = 0; grade < engine.size(); ++grade) {
            Flight flight(orbit_level("{id: s, type: start, at: [100, 400], heading: 90}, {id: m, type: enemy, "
                                      "kind: mine, at: [100, 420]}",
                                      "[32000, 999]") +
                              fmt::format("loadout: {{engine: {0}, shields: {0}, tank: {0}}}", grade),
                          "ship: {thrust: 2000, shields: 30000, fuel: 30000}");
            flight.hold({.thrust = pack::Input::full}, 60);
            VERIFY_NEAR(flight.velocity().x, 2'000 * engine[grade], 0.1);
            VERIFY_NEAR(shields_of(world_of(flight)), 30'000 * store[grade] - 35, 0.5);
            VERIFY_NEAR(fuel_s_of(world_of(flight)), 30'000 * store[grade] - 1, 0.5);
        }
    }

    void each_bonus_pays_and_all_four_earn_the_fifth_data() {
        QTest::addColumn<QString>("objects");
        QTest::addColumn<QString>("settings");
        QTest::addColumn<int>("credits");
        QTest::newRow("perfect") << "" << "par_time: 60" << 1 + 2 + 4 + 8 + 100;
        QTest::newRow("late") << "" << "par_time: 1" << 2 + 4 + 8;
        QTest::newRow("seconds back make par")
            << "{id: b, type: beacon, at: [500, 1000]}" << "par_time: 1" << 1 + 2 + 4 + 8 + 100;
        QTest::newRow("dark beacon") << "{id: b, type: beacon, at: [50, 50]}" << "" << 1 + 4 + 8;
        QTest::newRow("live enemy") << "{id: e, type: enemy, at: [1900, 50]}" << "" << 1 + 2 + 8;
    }

    void each_bonus_pays_and_all_four_earn_the_fifth() {
        QFETCH(QString, objects);
        QFETCH(QString, settings);
        QFETCH(int, credits);
        Flight flight(
            level_with("{id: g, type: planet, at: [500, 1090], gravity: 30, goal: true}, " + objects.toStdString(),
                       settings.toStdString()),
            "rewards: {time: 1, beacons: 2, enemies: 4, navigation: 8, perfect: 100}");
        QCOMPARE(sim::score_of(world_of(flight)).total_credits(), 0);
        flight.hold({}, 600);
        QCOMPARE(flight.state().outcome, sim::Outcome::Won);
        QCOMPARE(sim::score_of(world_of(flight)).total_credits(), credits);
    }

    void a_hard_touch_costs_the_navigation_bonus() {
        Flight flight(level_with("{id: g, type: planet, at: [500, 1300], radius: 100, gravity: 80, goal: true}"));
        flight.hold({}, 3'000);
        const sim::Score score = sim::score_of(world_of(flight));
        QCOMPARE(flight.state().outcome, sim::Outcome::Won);
        QVERIFY(score.planet_hits > 0 && score.is_earned == (std::array{true, true, true, false, false}));
    }

    void a_kill_gives_seconds_back_and_leaves_a_power_up_that_falls_as_gravity_says() {
        Flight flight(level_with("{id: e, type: enemy, kind: dummy, at: [800, 1000]}, {id: p, type: planet, at: "
                                 "[800, 1900], radius: 200, gravity: 100}"),
                      std::string(unarmed) + "rewards: {enemy_seconds: 0.5}");
        flight.hold(fire, 45);
        const sim::EnemyState& power_up = world_of(flight).enemies[0];
        QCOMPARE(power_up.status, sim::EnemyState::Status::PowerUp);
        QCOMPARE(sim::score_of(world_of(flight)).clock_ticks, 15);
        const double before = to_double(power_up.velocity.y);
        const double distance = 1'900 - place_of_enemy(flight, 0).y;
        flight.hold({}, 30);
        VERIFY_NEAR(to_double(power_up.velocity.y) - before, 0.5 * 100 * (200 / distance) * (200 / distance), 0.1);
    }

    void a_power_up_is_credits_or_a_grade_and_credits_again_at_the_top_grade() {
        const auto after_picking_up = [](std::string_view drop, std::string_view loadout) {
            Flight flight(
                level_with(fmt::format("{{id: e, type: enemy, kind: dummy, at: [545, 1000], drop: {}}}", drop),
                           loadout),
                unarmed);
            flight.hold({.thrust = 127, .buttons = pack::Input::fire_button}, 60);
            return flight.state();
        };
        QCOMPARE(after_picking_up("credits", "").credits, 25);
        const sim::State upgraded = after_picking_up("shields", "");
        QVERIFY(upgraded.credits == 0 && upgraded.grades_picked_up[pack::System::Shields] == 1);
        QCOMPARE(upgraded.craft.shields.rounded(), 140);
        QCOMPARE(after_picking_up("shields", "loadout: {shields: 3}").credits, 25);
    }

    void grades_change_the_thrust_the_tank_and_the_damage() {
        Flight flight(
            level_with("{id: e, type: enemy, at: [900, 1000]}", "loadout: {engine: 1, tank: 2, weapon: 5}"),
            "systems: {engine: {grades: [{price: 1, value: 2}]}}\nenemy_kinds: [{id: turret, hull: 100}]");
        QCOMPARE(flight.state().craft.fuel_s.rounded(), 85);
        flight.hold(fire, 1);
        flight.hold({}, 59);
        QCOMPARE(world_of(flight).enemies[0].hull.rounded(), 100 - 36);
        flight.hold({.thrust = 127}, 30);
        VERIFY_NEAR(flight.velocity().x, 150.0, 0.1);
    }

    void the_predicted_path_is_the_one_that_is_flown() {
        Flight flight(
            level_with("{id: p, type: planet, at: [900, 1250], radius: 80, gravity: 80}, "
                       "{id: m, type: planet, at: [900, 1700], radius: 40, gravity: 60, orbits: p, period: 20}"));
        flight.hold({.thrust = 127}, 25);
        sim::Prediction prediction(world_of(flight));
        for (int stride = 0; stride < 70; ++stride) {
            const glm::dvec3 predicted = to_dvec3(prediction.next().value());
            flight.hold({}, sim::Prediction::stride_ticks);
            VERIFY_NEAR(glm::distance(predicted, flight.position()), 0.0, 1.0);
        }
    }

    void a_moon_keeps_its_period_carries_its_turret_and_pulls_from_where_it_is() {
        Flight flight(
            level_with("{id: m, type: planet, at: [1000, 700], radius: 50, gravity: 100, centre: [1000, 1000], "
                       "period: 8}, "
                       "{id: n, type: planet, at: [1000, 600], radius: 5, gravity: 0, orbits: m, period: -4}, "
                       "{id: e, type: enemy, kind: dummy, at: [1200, 700], planet: m}"),
            unarmed);
        flight.hold({}, 120);
        VERIFY_NEAR(glm::distance(to_dvec3(world_of(flight).centre_of(0)), {1'300, 1'000, 0}), 0.0, 0.1);
        VERIFY_NEAR(glm::distance(to_dvec3(world_of(flight).centre_of(1)), {1'300, 1'100, 0}), 0.0, 0.1);
        VERIFY_NEAR(glm::distance(place_of_enemy(flight, 0), {1'359, 1'000, 0}), 0.0, 0.1);
        const double before = flight.velocity().x;
        const double distance = 1'300 - flight.position().x;
        flight.hold({}, 1);
        VERIFY_NEAR((flight.velocity().x - before) * 60, 100 * 50 * 50 / (distance * distance), 0.005);
    }

    void the_ship_lands_on_a_moving_planet_and_rides_it() {
        Flight flight(level_with(
            "{id: m, type: planet, at: [500, 1065], radius: 50, gravity: 60, centre: [900, 1065], period: 100}"));
        flight.hold({}, 1'500);
        VERIFY_NEAR(glm::distance(flight.position(), to_dvec3(world_of(flight).centre_of(0))), 62.0, 0.5);
        QVERIFY(flight.position().y < 800 && flight.state().planet_hits == 0);
    }

    void patrols_orbiters_and_chasers_move_as_they_are_told() {
        Flight flight(level_with(
            "{id: a, type: enemy, kind: patrol, at: [100, 100], path: [[240, 100], [240, 240]]}, "
            "{id: b, type: enemy, kind: chaser, at: [900, 1000]}, {id: c, type: enemy, kind: chaser, at: [1500, "
            "1000]}, "
            "{id: d, type: enemy, kind: orbiter, at: [1700, 100], centre: [1700, 300], anticlockwise: true}"));
        flight.hold({}, 180);
        VERIFY_NEAR(glm::distance(place_of_enemy(flight, 0), {240, 170, 0}), 0.0, 2.0);
        QVERIFY(glm::distance(place_of_enemy(flight, 1), flight.position()) < 260);
        QCOMPARE(place_of_enemy(flight, 2), glm::dvec3(1'500, 1'000, 0));
        const double radians = 3 * 70.0 / 200;
        VERIFY_NEAR(glm::distance(place_of_enemy(flight, 3),
                                  {1'700 - 200 * std::sin(radians), 300 - 200 * std::cos(radians), 0}),
                    0.0, 0.5);
    }

    void a_chaser_goes_round_a_planet_and_rams() {
        Flight flight(level_with("{id: p, type: planet, at: [700, 1000], radius: 70, gravity: 0}, {id: e, type: "
                                 "enemy, kind: ram, at: [900, 1000]}"),
                      "enemy_kinds: [{id: ram, behaviour: chaser, blast: 30, weapon: {range: 0}}]");
        for (int tick = 0; tick < 900 && flight.state().enemies_destroyed == 0; ++tick) {
            flight.hold({}, 1);
            QVERIFY(glm::distance(place_of_enemy(flight, 0), {700, 1'000, 0}) > 84);
        }
        QCOMPARE(flight.state().craft.shields.rounded(), 70);
    }

    void a_mine_hurts_only_a_ship_that_lingers() {
        for (const int thrust : {0, 127}) {
            Flight flight(level_with("{id: e, type: enemy, kind: mine, at: [430, 1000]}"));
            flight.hold({.thrust = static_cast<std::int8_t>(thrust)}, 60);
            QCOMPARE(flight.state().enemies_destroyed, 1U);
            QCOMPARE(flight.state().craft.shields.rounded(), thrust == 0 ? 65 : 100);
        }
    }

    void triggers_fire_once_release_enemies_and_open_the_goal() {
        Flight flight(
            level_with(
                "{id: t0, type: trigger, at: [1, 1], when: time, time: 1, release: [e], message: Café, style: "
                "wave, sound: builtin/alarm}, "
                "{id: t1, type: trigger, at: [2, 1], when: kill, target: e, opens_goal: true}, "
                "{id: t2, type: trigger, at: [3, 1], when: beacon, target: b, opens_goal: true}, "
                "{id: t3, type: trigger, at: [900, 1000], radius: 30}, {id: b, type: beacon, at: [1000, 1000]}, "
                "{id: e, type: enemy, kind: dummy, at: [600, 1000]}"),
            unarmed);
        constexpr sim::Event::Kind cue = sim::Event::Kind::Cue;
        QVERIFY(hold_noting(flight, fire, 59, cue).empty() && !world_of(flight).enemies[0].is_alive());
        QCOMPARE(hold_noting(flight, fire, 1, cue), std::vector<std::uint32_t>{0});
        game::SoundList sounds;
        game::Soundscape().tick(world_of(flight), sounds);
        QCOMPARE(std::ranges::count(sounds.events(), name_hash("builtin/alarm"), &game::SoundEvent::sound), 1);
        QCOMPARE(hold_noting(flight, fire, 59, cue), std::vector<std::uint32_t>{1});
        QVERIFY(!world_of(flight).is_goal_open());
        QCOMPARE(hold_noting(flight, {.thrust = 127}, 200, cue), (std::vector<std::uint32_t>{3, 2}));
        QVERIFY(world_of(flight).is_goal_open());
        const pack::Cue& first = flight.level().cues[0];
        QVERIFY(flight.level().text_of(first.message) == "Café" && first.style == pack::MessageStyle::Wave &&
                first.sound != 0);
    }

    void a_shut_goal_does_not_win_until_it_opens() {
        const std::string lock = "{id: t, type: trigger, at: [1, 1], when: time, time: 9, opens_goal: true}";
        Flight orbit(level_with("{id: g, type: planet, at: [500, 1070], goal: true}, " + lock));
        orbit.hold({}, 900);
        VERIFY_NEAR(static_cast<int>(orbit.state().tick), 541, 1);
        Flight surface(surface_level(
            "{id: s, type: start, at: [9000, 9000]}, {id: g, type: gate, at: [9000, 8700]}, " + lock));
        surface.hold({}, 900);
        QCOMPARE(surface.state().outcome, sim::Outcome::Playing);
    }

    void a_boss_is_armoured_but_for_the_weak_points_of_its_stage_and_changes_its_attacks() {
        Flight flight(level_with("{id: e, type: enemy, kind: ogre, at: [800, 1000]}"), R"(enemy_kinds:
  - id: ogre
    radius: 40
    parts: [{id: nose, at: [-60, 0], radius: 15, hull: 24}, {id: tail, at: [60, 0], radius: 15, hull: 12}]
    stages:
      - {weak_points: [nose], attacks: [{from: nose, reload: 0.3, damage: 0}]}
      - {weak_points: [tail], attacks: [{shots: 5, reload: 0.3, damage: 0}]}
      - {hull: 24})");
        const sim::World& world = world_of(flight);
        QCOMPARE(hold_noting(flight, fire, 60, sim::Event::Kind::StageBegun), std::vector<std::uint32_t>{1});
        QVERIFY(hold_noting(flight, fire, 120, sim::Event::Kind::Deflected).size() >= 8);
        QVERIFY(std::ranges::count(world.shots(), 1U, &sim::Shot::is_hostile) >= 15);
        QVERIFY(world.enemies[0].stage == 1 && things::enemy::stage_share_left(world, 0) == Scalar::whole(1));
        flight.state().craft = {
            .at = to_point(1'100, 1'000), .heading = to_angle(270), .shields = Scalar::whole(100)};
        flight.hold(fire, 120);
        const sim::Score score = sim::score_of(world);
        QVERIFY(world.enemies[0].is_destroyed() && score.enemies_destroyed == 1 && score.enemy_count == 1);
    }

    void the_built_in_boss_can_be_beaten() {
        Flight flight(level_with(
            "{id: e, type: enemy, kind: boss, at: [1100, 1000]}, {id: g, type: planet, at: [300, 300], goal: true}",
            "loadout: {shields: 2, tank: 3}"));
        const solve::Search search = solve::find_route(flight.level(), solve::Route::Thorough, {});
        for (const pack::Input input : search.run.value().inputs) {
            flight.hold(input, 1);
        }
        QVERIFY(flight.state().outcome == sim::Outcome::Won && world_of(flight).enemies[0].stage == 2);
    }

    void wrong_links_are_named() {
        const Scratch project;
        project.write("orrery.yaml", "format: 1\nname: A\nenemy_kinds: [{id: ogre, parts: [{id: nose, at: [0, "
                                     "0]}], stages: [{weak_points: [noes]}]}]");
        std::string moons;
        for (int moon = 0; moon < 15; ++moon) {
            moons += fmt::format("{{id: m{}, type: planet, at: [9, 9], period: 5}}, ", moon);
        }
        project.write(
            "levels/a.yaml",
            level_with(
                moons +
                "{id: a, type: planet, at: [9, 9], orbits: b}, {id: b, type: planet, at: [99, 9], orbits: a}, "
                "{id: guard, type: enemy, at: [5, 5], planet: s, path: [[1, 1]]}, {id: t, type: trigger, at: [1, "
                "1], when: kill, target: gaurd}, {id: u, type: trigger, at: [1, 1], when: kill, target: guard, "
                "release: [twin]}, {id: twin, type: enemy, at: [5, 5]}, {id: v, type: trigger, at: [1, 1], when: "
                "kill, target: twin, release: [guard]}"));
        const Finished check = run_orrery({"check", project.path()});
        for (const char* part : {"'ogre' has no part 'noes'; did you mean 'nose'?", "'a' ends up orbiting itself",
                                 "past the limit of 16 moving planets", "the level has no planet 's'",
                                 "death of 'twin', which can never be released", "'path' is only for patrols",
                                 "no enemy 'gaurd'; did you mean 'guard'?"}) {
            VERIFY_CONTAINS(check.err, part);
        }
    }
};

ORRERY_TEST(RulesTest)

} // namespace orrery::test

#include "rules_test.moc"
