#include "formats/io/real.h"
#include "runtime/sim/sweep.h"
#include "tests/support/flying.h"
#include "tests/support/testing.h"

namespace orrery::test {

class OrbitTest : public QObject {
    Q_OBJECT

    static constexpr pack::Input burn{.thrust = pack::Input::full};
    static constexpr pack::Input fire{.buttons = pack::Input::fire_button};

    static std::string with_start(std::string_view objects) {
        return orbit_level(fmt::format("{{id: s, type: start, at: [500, 1000], heading: 90}}, {}", objects));
    }

private Q_SLOTS:
    void thrust_follows_the_heading_and_burns_fuel() {
        Flight flight(with_start(""), "ship: {thrust: 100, fuel: 2}");
        flight.hold(burn, 60);
        VERIFY_NEAR(flight.velocity().x, 100, 0.01);
        VERIFY_NEAR(flight.position().x, 550, 1);
        VERIFY_NEAR(flight.position().y, 1'000, 0.01);
        VERIFY_NEAR(to_double(flight.state().craft.fuel_s), 1, 0.001);
        flight.hold(burn, 120);
        VERIFY_NEAR(flight.velocity().x, 200, 2);
    }

    void turning_right_is_clockwise_at_the_turn_rate() {
        Flight flight(with_start(""), "ship: {turn_rate: 180}");
        flight.hold({.turn = pack::Input::full}, 30);
        flight.hold(burn, 60);
        VERIFY_NEAR(flight.velocity().y, 150, 0.01);
    }

    void a_circular_orbit_keeps_its_radius_and_keplers_period() {
        Flight flight(with_start("{id: p, type: planet, at: [800, 1000], radius: 60, gravity: 90}"));
        const double speed = std::sqrt(90.0 * 60 * 60 / 300);
        flight.state().craft.velocity.y = to_fixed<Speed>(speed);
        for (int tick = 0; tick < std::lround(2 * M_PI * 300 / speed * 60); ++tick) {
            flight.hold({}, 1);
            VERIFY_NEAR(glm::distance(flight.position(), {800, 1'000, 0}), 300, 0.5);
        }
        VERIFY_NEAR(glm::distance(flight.position(), {500, 1'000, 0}), 0, 1);
    }

    void a_gentle_landing_on_the_goal_wins_and_a_hard_one_hurts() {
        for (const double speed : {49.0, 51.0}) {
            Flight flight(with_start("{id: p, type: planet, at: [600, 1000], radius: 40, gravity: 0, goal: true}"));
            flight.state().craft.velocity.x = to_fixed<Speed>(speed);
            flight.hold({}, 90);
            QCOMPARE(flight.state().outcome, speed < 50 ? sim::Outcome::Won : sim::Outcome::Playing);
            QCOMPARE(flight.state().craft.shields < Scalar::whole(100), speed > 50);
            QVERIFY(flight.velocity().x <= 0);
        }
    }

    void the_ship_rests_on_another_planet_and_takes_off_again() {
        Flight flight(with_start("{id: p, type: planet, at: [500, 1065], radius: 50, gravity: 80}"));
        flight.hold({}, 200);
        QCOMPARE(flight.state().craft.landed_on, 0U);
        VERIFY_NEAR(flight.position().y, 1'003, 0.01);
        flight.hold(burn, 120);
        QCOMPARE(flight.state().outcome, sim::Outcome::Playing);
        QVERIFY(flight.position().y < 850);
    }

    void resting_with_no_fuel_is_the_end() {
        Flight flight(with_start("{id: p, type: planet, at: [500, 1065], radius: 50}"), "ship: {fuel: 0}");
        flight.hold({}, 200);
        QCOMPARE(flight.state().outcome, sim::Outcome::Stranded);
    }

    void nothing_tunnels_at_any_speed() {
        for (int speed = 400; speed < 32'000; speed += 997) {
            Flight flight(with_start("{id: b, type: beacon, at: [900, 1000], reach: 1}, {id: p, type: planet, at: "
                                     "[1400, 1001], radius: 1, gravity: 0}"),
                          "ship: {radius: 1}");
            flight.state().craft.velocity.x = Speed::whole(speed);
            flight.hold({}, 200);
            QCOMPARE(flight.state().outcome, sim::Outcome::Destroyed);
            VERIFY_NEAR(flight.position().x, 1'400 - std::sqrt(3), 0.01);
            QCOMPARE(flight.state().beacons_lit, 1U);
        }
    }

    void a_sweep_agrees_with_the_quadratic_formula() {
        QVERIFY(rc::check([] {
            const double scale = *rc::gen::element(0.01, 1.0, 300.0);
            const auto place = [scale] {
                return to_point(*rc::gen::inRange(-99, 100) * scale, *rc::gen::inRange(-99, 100) * scale);
            };
            const Point step = place();
            const Point centre = place();
            const Length radius = to_fixed<Length>(*rc::gen::inRange(1, 60) * scale);
            const double to_closest = glm::dot(to_dvec3(centre), glm::normalize(to_dvec3(step)));
            const double half_chord_squared = std::pow(to_double(radius), 2) -
                                              glm::dot(to_dvec3(centre), to_dvec3(centre)) +
                                              to_closest * to_closest;
            RC_PRE(std::abs(half_chord_squared) > 4 * scale * scale && std::abs(to_closest) > 0.01);
            const double expected = std::max(0.0, to_closest - std::sqrt(std::abs(half_chord_squared)));
            const std::optional<Length> found = sim::Sweep({}, step).distance_to(centre, radius);
            RC_ASSERT(found.has_value() ==
                      (half_chord_squared > 0 && to_closest > 0 && expected <= glm::length(to_dvec3(step))));
            if (found) { // RC_ASSERT works out both sides of an `||`.
                RC_ASSERT(std::abs(to_double(*found) - expected) < 0.01);
            }
        }));
    }

    void every_planet_of_a_crowd_is_solid() {
        std::string planets;
        for (int index = 0; index < 100; ++index) {
            planets += fmt::format("{{id: p{}, type: planet, at: [{}, {}], radius: 5, gravity: 0}}, ", index,
                                   100 + 150 * (index / 10), 100 + 150 * (index % 10));
        }
        Flight flight(with_start(planets));
        for (std::uint32_t index = 0; index < 100; ++index) {
            flight.state().craft.at = flight.level().planets[index].centre() - to_point(20, 0);
            flight.state().craft.velocity = {Speed::whole(30), {}, {}};
            for (int tick = 0; tick < 7; ++tick) {
                flight.hold({}, 1);
                if (flight.velocity().x == 0) {
                    break;
                }
            }
            QCOMPARE(flight.state().craft.landed_on, index);
        }
    }

    void only_beacons_that_are_passed_light() {
        Flight flight(with_start("{id: a, type: beacon, at: [700, 1039]}, {id: b, type: beacon, at: [800, 1041]}"));
        flight.hold(burn, 180);
        QVERIFY(flight.simulation().world().is_lit(0));
        QCOMPARE(flight.state().beacons_lit, 1U);
    }

    void a_turret_in_range_wears_the_shields_down() {
        Flight flight(with_start("{id: t, type: enemy, at: [700, 1000]}"));
        flight.hold({}, 170);
        QCOMPARE(flight.state().craft.shields.rounded(), 88);
        flight.hold({}, 2'000);
        QCOMPARE(flight.state().outcome, sim::Outcome::Destroyed);
    }

    void range_and_planets_protect_both_sides() {
        Flight flight(with_start("{id: t, type: enemy, at: [800, 1000]}, {id: p, type: planet, at: [650, 1000], "
                                 "gravity: 0}, {id: far, type: enemy, at: [500, 500]}"));
        flight.hold(fire, 600);
        QCOMPARE(flight.state().craft.shields.rounded(), 100);
        QCOMPARE(flight.state().enemies_destroyed, 0U);
    }

    void three_shots_destroy_a_turret() {
        Flight flight(with_start("{id: t, type: enemy, at: [700, 1000]}"));
        flight.hold(fire, 13);
        flight.hold({}, 30);
        QCOMPARE(flight.simulation().world().enemies[0].hull.rounded(), 12);
        flight.hold(fire, 1);
        flight.hold({}, 600);
        QCOMPARE(flight.state().enemies_destroyed, 1U);
        QCOMPARE(flight.state().craft.shields.rounded(), 100);
    }

    void the_default_ship_crosses_a_level_and_lands_on_gravity_80_with_fuel_to_spare() {
        Flight flight(orbit_level("{id: s, type: start, at: [20, 20]}, {id: p, type: planet, at: [1950, 1950], "
                                  "gravity: 80, goal: true}"));
        flight.follow(flight.grand_tour());
        QCOMPARE(flight.state().outcome, sim::Outcome::Won);
        QCOMPARE(flight.state().craft.shields.rounded(), 100);
        QVERIFY(flight.state().craft.fuel_s > Scalar::whole(30));
    }

    void the_ship_stays_inside_the_largest_level_at_full_speed() {
        Flight flight(orbit_level("{id: s, type: start, at: [32768, 32768], heading: 135}, {id: p, type: planet, "
                                  "at: [-32768, -32768], radius: 16384, gravity: -2000}",
                                  "[32768, 32768]"),
                      "ship: {thrust: 2000, fuel: 30000}");
        flight.state().craft.velocity = {Speed{-INT32_MAX}, Speed{INT32_MAX}, {}};
        flight.hold(burn, 3'000);
        VERIFY_NEAR(flight.position().x, 32'768, 5);
        VERIFY_NEAR(flight.position().y, 32'768, 5);
    }
};

ORRERY_TEST(OrbitTest)

} // namespace orrery::test

#include "orbit_test.moc"
