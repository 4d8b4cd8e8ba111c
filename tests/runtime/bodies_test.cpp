#include "formats/io/real.h"
#include "runtime/player/keys.h"
#include "runtime/shell/bindings.h"
#include "runtime/sim/prediction.h"
#include "runtime/things/cargo_data.h"
#include "runtime/things/switch.h"
#include "tests/support/flying.h"

#include <numbers>

namespace orrery::test {

class BodiesTest : public QObject {
    Q_OBJECT

    static constexpr pack::Input tow{.buttons = pack::Input::tow_button};
    static constexpr pack::Input fire{.buttons = pack::Input::fire_button};
    static constexpr pack::Input thrust{.thrust = pack::Input::full};

    static std::string pulled(std::string_view objects) { return orbit_level(objects) + "pull: [0, 30]\n"; }

    static sim::CargoState& cargo_of(Flight& flight, std::size_t index = 0) {
        return flight.simulation().world().state_of(pack::level_section::cargoes)[index];
    }

private Q_SLOTS:
    void the_pull_and_a_zone_act_by_their_formulas() {
        Flight falling(pulled("{id: s, type: start, at: [500, 100]}, {id: z, type: zone, at: [500, 100], radius: "
                              "900, force: [20, 0], damage: 10}"));
        falling.hold({}, 120);
        VERIFY_NEAR(glm::distance(falling.velocity(), glm::dvec3(40, 60, 0)), 0, 0.01);
        VERIFY_NEAR(to_double(falling.state().craft.shields), 80, 0.01);

        Flight slowed(orbit_level("{id: s, type: start, at: [500, 500], velocity: [200, 0]}, {id: z, type: zone, "
                                  "at: [600, 500], size: [80, 900], heading: 90, drag: 1.5}, "
                                  "{id: off, type: zone, at: [600, 500], force: [0, 99], active: false}"));
        slowed.hold({}, 60);
        VERIFY_NEAR(glm::distance(slowed.velocity(), glm::dvec3(200 * std::exp(-1.5), 0, 0)), 0, 0.05);
    }

    void only_a_gentle_landing_on_top_of_a_goal_pad_wins() {
        const auto outcome_of = [](std::string_view start) {
            Flight flight(pulled(fmt::format(
                "{{id: s, type: start, {}}}, {{id: p, type: pad, at: [500, 1000], goal: true}}", start)));
            flight.hold({}, 30);
            return flight.state().outcome;
        };
        QCOMPARE(outcome_of("at: [500, 978]"), sim::Outcome::Won);
        QCOMPARE(outcome_of("at: [500, 978], velocity: [0, 90]"), sim::Outcome::Playing);
        QCOMPARE(outcome_of("at: [500, 1022], velocity: [0, -30]"), sim::Outcome::Playing);
    }

    void a_pad_refuels_an_empty_ship_which_a_floor_strands() {
        for (const bool refuels : {true, false}) {
            Flight flight(pulled(fmt::format(
                "{{id: s, type: start, at: [500, 978]}}, {{id: p, type: pad, at: [500, 1000], refuel: {}}}",
                refuels)));
            flight.state().craft.fuel_s = {};
            flight.hold({}, 180);
            QCOMPARE(flight.state().outcome, refuels ? sim::Outcome::Playing : sim::Outcome::Stranded);
            QCOMPARE(flight.state().craft.fuel_s, Scalar::whole(refuels ? 45 : 0));
        }
    }

    void a_lost_ship_starts_again_from_its_checkpoint() {
        Flight flight(
            pulled("{id: s, type: start, at: [500, 978]}, {id: p, type: pad, at: [500, 1000], checkpoint: true}, "
                   "{id: w, type: wall, at: [500, 800], damage: 1000}"));
        flight.hold({}, 60);
        for (int tick = 0; tick < 300 && flight.state().planet_hits == 0; ++tick) {
            flight.hold(thrust, 1);
        }
        QVERIFY(flight.state().planet_hits > 0);
        QCOMPARE(flight.state().outcome, sim::Outcome::Playing);
        QCOMPARE(flight.state().craft.shields, Scalar::whole(100));
        VERIFY_NEAR(glm::distance(flight.position(), glm::dvec3(500, 980, 0)), 0, 0.01);
    }

    void pickups_are_taken_once_at_any_speed_and_fire_a_trigger() {
        Flight flight(
            orbit_level("{id: s, type: start, at: [100, 500], velocity: [2000, 0]}, {id: a, type: "
                        "pickup, at: [300, 500], radius: 1, gives: credits, credits: 70}, "
                        "{id: b, type: pickup, at: [500, 520], size: [1, 20], gives: engine}, {id: c, "
                        "type: pickup, at: [700, 500], gives: fuel}, "
                        "{id: t, type: trigger, at: [0, 0], when: collect, target: c, opens_goal: true}"));
        flight.state().craft.fuel_s = {};
        flight.hold({}, 15);
        QCOMPARE(flight.state().goal_locks, 1U);
        flight.hold({}, 200);
        QCOMPARE(flight.state().goal_locks, 0U);
        QCOMPARE(flight.state().credits, 70);
        QCOMPARE(flight.state().loadout[pack::System::Engine], 1);
        QCOMPARE(flight.state().craft.fuel_s, Scalar::whole(45));
    }

    void a_burst_of_shots_throws_a_switch_once_and_a_touch_throws_it_back() {
        Flight flight(
            orbit_level("{id: s, type: start, at: [100, 500], heading: 90}, {id: a, type: switch, at: [300, 500]}, "
                        "{id: t, type: trigger, at: [0, 0], when: switch, target: a, opens_goal: true}"));
        const auto& lever = flight.simulation().world().state_of(things::switches::switches)[0];
        flight.hold(fire, 90);
        QVERIFY(lever.is_on() && flight.state().goal_locks == 0);
        flight.hold(thrust, 150);
        QCOMPARE(lever.throws, 2U);
    }

    void a_trigger_of_any_shape_fires_as_the_ship_crosses_it() {
        for (const int y : {500, 560}) {
            Flight flight(orbit_level(fmt::format(
                "{{id: s, type: start, at: [100, {}], velocity: [1900, 0]}}, "
                "{{id: t, type: trigger, at: [600, 500], size: [100, 1], heading: 90, opens_goal: true}}",
                y)));
            flight.hold({}, 30);
            QCOMPARE(flight.state().goal_locks, y == 500 ? 0U : 1U);
        }
    }

    void a_load_slows_the_ship_by_its_mass() {
        Flight flight(
            orbit_level("{id: s, type: start, at: [500, 1800]}, {id: c, type: cargo, at: [500, 1900], mass: 2}"));
        flight.hold(tow, 1);
        flight.hold(thrust, 120);
        VERIFY_NEAR(flight.velocity().y, -150.0 * 2 / 3, 0.5);
        VERIFY_NEAR(glm::distance(flight.position(), to_dvec3(cargo_of(flight).at)), 110, 0.1);
        flight.hold(tow, 1);
        flight.hold(thrust, 60);
        VERIFY_NEAR(to_double(cargo_of(flight).velocity.y), -100, 0.5);
    }

    void a_light_load_swings_under_a_hovering_ship_as_a_pendulum_does() {
        Flight flight(
            pulled("{id: s, type: start, at: [1000, 500]}, {id: c, type: cargo, at: [1020, 608.1], mass: 0.01}"),
            "ship: {thrust: 30.3, fuel: 999}");
        flight.hold({.thrust = pack::Input::full, .buttons = pack::Input::tow_button}, 1);
        const double period_s = 2 * std::numbers::pi * std::sqrt(110 / 30.3);
        flight.hold(thrust, static_cast<int>(1.5 * period_s * 60));
        VERIFY_NEAR(to_double(cargo_of(flight).at.x) - flight.position().x, -20, 1);
    }

    void cargo_rests_on_a_floor_and_cannot_be_towed_through_a_wall() {
        Flight flight(pulled("{id: s, type: start, at: [500, 988]}, {id: c, type: cargo, at: [560, 900]}, {id: f, "
                             "type: wall, at: [500, 1010], size: [900, 20]}, "
                             "{id: w, type: wall, at: [530, 900], size: [4, 200]}"));
        flight.hold(tow, 400);
        QCOMPARE(flight.simulation().world().state_of(pack::level_section::towing).cargo, pack::none);
        VERIFY_NEAR(glm::distance(to_dvec3(cargo_of(flight).at), glm::dvec3(560, 986, 0)), 0, 0.01);
    }

    void a_load_follows_its_ship_through_a_wormhole_and_the_predictor_knows_its_pull() {
        Flight flight(orbit_level(
            "{id: s, type: start, at: [500, 500], velocity: [120, 0]}, {id: c, type: cargo, at: [450, 560]}, "
            "{id: in, type: wormhole, at: [800, 520], radius: 80, to: out}, {id: out, type: wormhole, at: [1000, "
            "1500]}"));
        flight.hold(tow, 1);
        sim::Prediction prediction(flight.simulation().world());
        Point predicted;
        for (int stride = 0; stride < 20; ++stride) {
            predicted = prediction.next().value();
        }
        flight.hold({}, 120);
        VERIFY_NEAR(glm::distance(to_dvec3(predicted), flight.position()), 0, 4);
        flight.hold({}, 200);
        QVERIFY(flight.position().y > 1'300);
        QVERIFY(glm::distance(flight.position(), to_dvec3(cargo_of(flight).at)) < 111);
    }

    void a_spawner_keeps_its_number_alive_until_it_is_destroyed() {
        Flight flight(orbit_level("{id: s, type: start, at: [100, 500], heading: 90}, {id: n, type: spawner, at: "
                                  "[400, 500], kind: dummy, every: 1, most: 2, hull: 20}, "
                                  "{id: chute, type: spawner, at: [900, 900], kind: crate, every: 1, most: 3}"),
                      "enemy_kinds: [{id: dummy, radius: 40, hull: 1, weapon: {range: 0}}]\ntypes: [{id: crate, "
                      "like: cargo, radius: 20, defaults: {mass: 4}}]");
        const sim::World& world = flight.simulation().world();
        const auto alive = [&world] { return std::ranges::count_if(world.enemies, &sim::EnemyState::is_alive); };
        flight.hold({}, 90);
        QCOMPARE(alive(), 1);
        flight.hold({}, 300);
        QCOMPARE(alive(), 2);
        QCOMPARE(world.level[pack::level_section::cargoes].back().mass, Scalar::whole(4));
        QVERIFY(glm::distance(to_dvec3(cargo_of(flight, 1).at), to_dvec3(cargo_of(flight, 2).at)) > 39);
        flight.hold(fire, 400);
        flight.hold({}, 200);
        QCOMPARE(alive(), 0);
        QCOMPARE(world.enemy_count + flight.state().enemies_destroyed, 0U);
    }

    void a_beacon_and_a_prop_can_move_and_be_inactive() {
        Flight flight(orbit_level(
            "{id: s, type: start, at: [500, 500]}, {id: a, type: beacon, at: [200, 500], path: [[900, 500]], "
            "speed: 120}, "
            "{id: b, type: beacon, at: [500, 500], active: false}, {id: c, type: beacon, at: [1500, 1500]}, "
            "{id: p, type: prop, solid: true, at: [500, 300], path: [[500, 900]], speed: 30}"));
        flight.hold({}, 120);
        QCOMPARE(flight.state().beacons_lit, 0U);
        flight.hold({}, 300);
        QCOMPARE(flight.state().beacons_lit, 1U);
        VERIFY_NEAR(flight.position().y, 300 + 30 * 7 + 32 + 12, 0.5);
    }

    void towing_gets_a_free_key_in_a_save_that_is_older() {
        constexpr auto tow_index = static_cast<std::size_t>(pack::Action::Tow);
        const pack::Keys defaults = player::default_key_bindings()[0];
        for (const std::uint16_t fire_key : {player::keys::space, defaults[tow_index]}) {
            pack::Keys saved = defaults;
            saved[static_cast<std::size_t>(pack::Action::Fire)] = fire_key;
            saved[tow_index] = pack::unbound_key;
            pack::Keys keys = saved;
            shell::bind_new_actions(keys, defaults);
            QCOMPARE(keys[tow_index],
                     fire_key == player::keys::space ? defaults[tow_index] : player::keys::letter('C'));
            QVERIFY(std::equal(saved.begin(), saved.end() - 1, keys.begin()));
        }
    }
};

ORRERY_TEST(BodiesTest)

} // namespace orrery::test

#include "bodies_test.moc"
