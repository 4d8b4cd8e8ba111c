#include "formats/io/real.h"
#include "runtime/sim/aerodynamics.h"
#include "runtime/sim/ground.h"
#include "runtime/sim/surface_physics.h"
#include "tests/support/flying.h"
#include "tests/support/pictures.h"
#include "tests/support/testing.h"

namespace orrery::test {

class SurfaceTest : public QObject {
    Q_OBJECT

    static std::string with_start(std::string_view objects, int altitude = 1'000) {
        return surface_level(fmt::format("{{id: s, type: start, at: [3000, 9000], altitude: {}, heading: 90}}, {}",
                                         altitude, objects));
    }

    static double standard_density(double altitude_m) {
        return 1.225 * std::pow(1 - 2.25577e-5 * altitude_m, 4.2559);
    }

private Q_SLOTS:
    void lift_and_drag_follow_the_equation() {
        const Flight flight(with_start(""), "aircraft: {mass: 2000, wing_area: 25, max_lift: 1.2, stall_angle: 12, "
                                            "drag: 0.02, induced_drag: 0.06}");
        for (const double altitude : {0, 3'000, 8'000}) {
            for (const double speed : {30, 120, 400}) {
                const sim::Airflow air(flight.level().rules->aircraft, {}, to_fixed<Speed>(speed),
                                       to_fixed<Length>(altitude));
                const double per_coefficient = 0.5 * standard_density(altitude) * speed * speed * 25 / 2'000;
                VERIFY_NEAR(to_double(air.lift_m_s2(Scalar::whole(6))) / per_coefficient, 0.6, 0.006);
                VERIFY_NEAR(to_double(air.drag_m_s2(Scalar::whole(6))) / per_coefficient, 0.0416, 0.0005);
                QVERIFY(air.lift_m_s2(Scalar::whole(15)) < air.lift_m_s2(Scalar::whole(12)));
            }
        }
    }

    void hands_off_it_flies_level_through_the_gate() {
        Flight flight(with_start("{id: g, type: gate, at: [17000, 9000], altitude: 1000}, {id: b, type: beacon, "
                                 "at: [9000, 9100], altitude: 1000}"));
        flight.hold({}, 8'000);
        QCOMPARE(flight.state().outcome, sim::Outcome::Won);
        QCOMPARE(flight.state().beacons_lit, 1U);
        VERIFY_NEAR(flight.position().z, 1'000, 15);
        VERIFY_NEAR(flight.state().tick / 60.0, (14'000 - 150) / 130.0, 1);
    }

    void a_gate_far_above_is_missed_and_the_aircraft_strays() {
        Flight flight(with_start("{id: g, type: gate, at: [17000, 9000], altitude: 1200}"));
        flight.hold({}, 12'000);
        QCOMPARE(flight.state().outcome, sim::Outcome::Strayed);
    }

    void a_banked_turn_has_the_rate_of_the_formula() {
        Flight flight(with_start(""));
        flight.hold({.turn = 64}, 120);
        const Angle before = flight.state().craft.heading;
        flight.hold({.turn = 64}, 60);
        const sim::Craft& craft = flight.state().craft;
        const double expected =
            glm::degrees(9.80665 * std::tan(glm::radians(to_double(craft.flight.bank.in_degrees()))) /
                         to_double(craft.flight.airspeed));
        VERIFY_NEAR(to_double((craft.heading - before).in_degrees()), expected, 0.02 * expected);
        QVERIFY(expected > 2);
    }

    void with_the_throttle_shut_it_stalls_at_the_speed_of_the_formula_and_falls_into_the_sea() {
        Flight flight(with_start("", 300));
        while (flight.state().craft.flight.attack_deg < Scalar::ratio(149, 10)) {
            flight.hold({.thrust = -pack::Input::full}, 1);
            QVERIFY(!flight.simulation().is_over());
        }
        QVERIFY(sim::is_stalling(flight.simulation().world()));
        const double stall_speed =
            std::sqrt(2 * 1'400 * 9.80665 / (standard_density(flight.position().z) * 18 * 1.5));
        VERIFY_NEAR(to_double(flight.state().craft.flight.airspeed), stall_speed, 0.02 * stall_speed);
        flight.hold({}, 20'000);
        QCOMPARE(flight.state().outcome, sim::Outcome::Ditched);
    }

    void with_no_thrust_it_glides_at_the_ratio_of_the_formula() {
        Flight flight(with_start("", 3'000),
                      "aircraft: {mass: 2000, wing_area: 25, drag: 0.02, induced_drag: 0.06, cruise_speed: 70}");
        constexpr double speed = 70;
        const sim::Flight& state = flight.state().craft.flight;
        const auto hold_speed = [&](int ticks) {
            for (int tick = 0; tick < ticks; ++tick) {
                const double before = to_double(state.airspeed);
                const bool is_shut = flight.state().craft.throttle.raw == 0; // To pull it further would brake.
                flight.hold({.thrust = static_cast<std::int8_t>(is_shut ? 0 : -pack::Input::full)}, 1);
                const double stick = 0.5 * (before - speed) + 180 * (to_double(state.airspeed) - before);
                flight.hold({.pitch = static_cast<std::int8_t>(std::clamp(std::round(4 * stick), -20.0, 20.0))}, 1);
            }
        };
        hold_speed(1'800);
        const glm::dvec3 from = flight.position();
        hold_speed(1'800);
        const glm::dvec3 to = flight.position();

        const double ratio = (to.x - from.x) / (from.z - to.z);
        const double airspeed = to_double(state.airspeed);
        const double lift =
            2'000 * 9.80665 / (0.5 * standard_density((from.z + to.z) / 2) * airspeed * airspeed * 25);
        const double expected = lift / (0.02 + 0.06 * lift * lift);
        VERIFY_NEAR(ratio, expected, 0.02 * expected);
    }

    void the_wind_carries_the_aircraft() {
        Flight flight(with_start("") + "\nweather: EICK 180730Z 36030KT 9999 15/11 Q1013");
        flight.hold({}, 600);
        VERIFY_NEAR(flight.position().y, 9'000 + 10 * 30 * 1'852 / 3'600.0, 1);
        VERIFY_NEAR(flight.position().x, 3'000 + 10 * 130, 5);
    }

    void gusts_come_and_go_within_the_reported_speed() {
        Flight flight(with_start("") + "\nweather: EICK 180730Z 36010G30KT 9999 15/11 Q1013");
        std::set<double> knots;
        for (int second = 0; second < 100; ++second) {
            flight.hold({}, 60);
            knots.insert(10 + to_dvec3(flight.state().craft.flight.gust).y * 3'600 / 1'852);
        }
        QVERIFY(*knots.begin() < 12 && *knots.rbegin() > 22 && *knots.rbegin() <= 30.01);
    }

    void the_airs_density_follows_the_gas_law() {
        for (const auto& [groups, kelvin, pascals] :
             {std::tuple("M20/M22 Q1040", 253.15, 104'000), {"35/M20 A2850", 308.15, 96'512}}) {
            const Flight flight(with_start("") + "\nweather: EICK 180730Z 00000KT 9999 " + groups);
            for (const double altitude : {0, 3'000}) {
                const double expected =
                    pascals / (287.05 * kelvin) * std::pow(1 - 0.0065 * altitude / kelvin, 4.2559);
                VERIFY_NEAR(
                    to_double(sim::air_density_kg_m3(flight.level().rules->air, to_fixed<Length>(altitude))),
                    expected, 0.005 * expected);
            }
        }
    }

    void the_ground_is_where_the_heightmap_puts_it() {
        const Bytes ramp = heightmap_png({41, 21}, [](int x, int y) { return 1'000 * x + 500 * y; });
        Flight flight(with_start("{id: t, type: terrain, heightmap: map, at: [10000, 9000], size: [8000, 4000], "
                                 "heights: [-100, 3176.75]}"),
                      "", ramp);
        QCOMPARE(flight.level().terrains[0].columns, 513);
        QCOMPARE(flight.level().terrains[0].rows, 257);
        for (const glm::dvec2 at : {glm::dvec2(7'003, 7'777), {14'000, 11'000}, {9'111.5, 7'000}}) {
            const double expected = -100 + (at.x - 6'000) / 4 + (at.y - 7'000) / 8;
            VERIFY_NEAR(
                to_double(sim::surface_altitude(flight.level(), to_fixed<Length>(at.x), to_fixed<Length>(at.y))),
                expected, 0.05);
        }
        QCOMPARE(sim::surface_altitude(flight.level(), Length::whole(14'001), Length::whole(9'000)).raw, 0);
        flight.hold({}, 8'000);
        QCOMPARE(flight.state().outcome, sim::Outcome::Crashed);
        VERIFY_NEAR(flight.position().x, 9'400, 30);
    }

    void a_thin_wall_is_not_flown_through() {
        const Bytes wall = heightmap_png({513, 2}, [](int x, int) { return x == 300 ? 65'535 : 0; });
        Flight flight(
            with_start(
                "{id: t, type: terrain, heightmap: map, at: [5000, 9000], size: [512, 512], heights: [0, 3000]}"),
            "aircraft: {cruise_speed: 480, thrust: 90000}", wall);
        flight.hold({}, 600);
        QCOMPARE(flight.state().outcome, sim::Outcome::Crashed);
    }

    void a_turret_stands_on_the_surface_and_can_be_shot() {
        Flight flight(with_start("{id: t, type: enemy, at: [6000, 9000]}", 80));
        QCOMPARE(flight.level().enemies[0].place.at.z.rounded(), 72);
        flight.hold({.buttons = pack::Input::fire_button}, 1'500);
        QCOMPARE(flight.state().enemies_destroyed, 1U);
        QCOMPARE(flight.state().outcome, sim::Outcome::Playing);
    }
};

ORRERY_TEST(SurfaceTest)

} // namespace orrery::test

#include "surface_test.moc"
