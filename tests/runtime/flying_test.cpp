#include "formats/baked/recording.h"
#include "formats/io/real.h"
#include "runtime/sim/currents.h"
#include "runtime/sim/ground.h"
#include "runtime/sim/landing.h"
#include "runtime/sim/playback.h"
#include "runtime/sim/surface_physics.h"
#include "tests/support/flying.h"
#include "tests/support/pictures.h"
#include "tests/support/testing.h"

namespace orrery::test {

/// Runways, courses of gates, zones and the air's currents.
class FlyingTest : public QObject {
    Q_OBJECT

    static constexpr pack::Input full_throttle{.thrust = 127};
    static constexpr pack::Input brakes{.thrust = -127};
    static constexpr std::string_view glider =
        "aircraft: {thrust: 0, mass: 500, wing_area: 12, drag: 0.012, induced_drag: 0.025, cruise_speed: 30}\n";
    static constexpr std::string_view strip = "{id: r, type: runway, at: [5000, 9000], heading: 90, goal: true}, ";
    static constexpr std::string_view land = "{id: t, type: terrain, at: [10000, 10000], heightmap: map, size: "
                                             "[20000, 20000], heights: [0, 1000], grid: 201}, ";

    static std::string start_at(double x, double y, double altitude, double heading = 90) {
        return fmt::format("{{id: s, type: start, at: [{}, {}], altitude: {}, heading: {}}}, ", x, y, altitude,
                           heading);
    }

    /// A ridge that runs from north to south at x = 10 km. It is 600 m above the plain, with slopes of 0.3.
    static Bytes ridge() {
        return heightmap_png({201, 201},
                             [](int x, int /*y*/) { return 655 * (10 + 3 * std::max(0, 20 - std::abs(x - 100))); });
    }

    static double rise_m_s(Flight& flight, double x, double y, double clearance) {
        const sim::World& world = flight.simulation().world();
        Point at = to_point(x, y);
        at.z = sim::surface_altitude(world.level, at.x, at.y) + to_fixed<Length>(clearance);
        return to_double(sim::current_at(world.level, world.weather.air, world.currents, at).rise);
    }

    static sim::Touchdown touchdown_of(Flight& flight) {
        return flight.simulation().world().state_of(pack::level_section::touchdown);
    }

    /// Puts the aircraft just over the runway, and lets it touch.
    static void drop(Flight& flight, double speed, double sink, double heading = 90) {
        sim::Craft& craft = flight.state().craft;
        craft = {.at = to_point(4'500, 9'000, 4.01), .heading = to_angle(heading), .shields = craft.shields};
        craft.flight.airspeed = to_fixed<Speed>(speed);
        craft.flight.climb = to_angle(-glm::degrees(std::asin(sink / speed)));
        flight.hold({}, 1);
    }

private Q_SLOTS:
    void a_landing_is_judged_data() {
        QTest::addColumn<double>("speed");
        QTest::addColumn<double>("sink");
        QTest::addColumn<double>("heading");
        QTest::addColumn<QString>("wind");
        QTest::addColumn<int>("fault");
        QTest::addColumn<bool>("crashes");
        using enum sim::Landing::Fault;
        const auto row = [](const char* name, double speed, double sink, double heading, const char* wind,
                            sim::Landing::Fault fault, bool crashes) {
            QTest::newRow(name) << speed << sink << heading << wind << static_cast<int>(fault) << crashes;
        };
        row("gentle", 45, 1.5, 90, "00000KT", None, false);
        row("heavy", 45, 5, 90, "00000KT", Sink, false);
        row("too heavy", 45, 7.5, 90, "00000KT", Sink, true);
        row("fast", 66, 1.5, 90, "00000KT", Speed, false);
        row("too fast", 90, 1.5, 90, "00000KT", Speed, true);
        row("askew", 45, 1.5, 104, "00000KT", Alignment, false);
        row("across", 45, 1.5, 120, "00000KT", Alignment, true);
        // 20 kt is 10.3 m/s, and asin(10.3 / 45) is 13.2 degrees.
        row("drifting in a crosswind", 45, 1.5, 90, "36020KT", Alignment, false);
        row("crabbed into it", 45, 1.5, 90 - 13.2, "36020KT", None, false);
    }

    void a_landing_is_judged() {
        QFETCH(double, speed);
        QFETCH(double, sink);
        QFETCH(double, heading);
        QFETCH(QString, wind);
        QFETCH(int, fault);
        QFETCH(bool, crashes);
        Flight flight(surface_level(start_at(1'000, 9'000, 500) + std::string(strip)) +
                      fmt::format("weather: EICK 011200Z {} 9999 15/10 Q1013\n", wind.toStdString()));
        drop(flight, speed, sink, heading);
        QCOMPARE(static_cast<int>(touchdown_of(flight).landing.fault), fault);
        VERIFY_NEAR(to_double(touchdown_of(flight).landing.sink), sink, 0.2);
        QCOMPARE(flight.state().outcome, crashes ? sim::Outcome::Crashed : sim::Outcome::Playing);
        QCOMPARE(flight.state().craft.shields < Scalar::whole(100), fault != 0 && !crashes);
    }

    void a_landing_counts_once_the_aircraft_has_stopped() {
        Flight flight(
            surface_level(start_at(1'000, 9'000, 500) + std::string(strip) +
                          "{id: l, type: trigger, at: [9, 9], when: land, target: r, do: [{give: credits}]}"));
        drop(flight, 45, 1);
        flight.hold(brakes, 300);
        QCOMPARE(flight.state().outcome, sim::Outcome::Playing);
        QCOMPARE(flight.state().credits, 0);
        flight.hold(brakes, 600);
        QCOMPARE(flight.state().outcome, sim::Outcome::Won);
        QCOMPARE(flight.state().credits, 100);
        QVERIFY(flight.position().x - 4'500 < 45 * 45 / (2 * 4.3)); // The wheels alone would stop it in that.
    }

    void an_aircraft_that_does_not_brake_runs_off_the_end() {
        Flight flight(surface_level(start_at(1'000, 9'000, 500) + std::string(strip)));
        drop(flight, 55, 1);
        flight.state().craft.at.x = Length::whole(5'400);
        flight.hold({}, 900);
        QCOMPARE(flight.state().outcome, sim::Outcome::Ditched);
        QCOMPARE(touchdown_of(flight).landing.fault, sim::Landing::Fault::RanOff);
    }

    void a_parked_aircraft_waits_and_lifts_off_at_the_speed_of_the_formula() {
        Flight flight(surface_level("{id: s, type: start, at: [4450, 9000], heading: 90, parked: true}, " +
                                    std::string(strip)));
        flight.hold({}, 120);
        QCOMPARE(flight.state().outcome, sim::Outcome::Playing);
        QCOMPARE(flight.position(), glm::dvec3(4'450, 9'000, 4));
        while (flight.state().craft.landed_on != sim::in_flight && flight.state().tick < 2'000) {
            flight.hold({.pitch = 127, .thrust = 127}, 1);
        }
        const double lift_coefficient = 0.6 * 1.5;
        VERIFY_NEAR(glm::length(flight.velocity()),
                    std::sqrt(2 * 1'400 * 9.80665 / (1.225 * 18 * lift_coefficient)), 0.5);
        flight.hold(full_throttle, 600);
        QCOMPARE(flight.state().outcome, sim::Outcome::Playing);
        QVERIFY(flight.position().z > 20);
    }

    void a_crosswind_turns_a_rolling_aircraft_into_itself() {
        Flight flight(surface_level("{id: s, type: start, at: [4450, 9000], heading: 90, parked: true}, " +
                                    std::string(strip)) +
                      "weather: EICK 011200Z 36020KT 9999 15/10 Q1013\n");
        flight.hold(full_throttle, 300);
        QVERIFY(flight.state().craft.heading < Angle::degrees(87));
    }

    void the_ground_under_runways_is_level_and_the_rest_is_untouched() {
        const std::string start = start_at(1'000, 1'000, 900) + std::string(land);
        const Flight bare(surface_level(start), "", ridge());
        const Flight flight(surface_level(start + "{id: a, type: runway, at: [9000, 9000], heading: 60}, "
                                                  "{id: b, type: runway, at: [9200, 9000], heading: 170}"),
                            "", ridge());
        for (const pack::Runway& runway : flight.level().runways) {
            VERIFY_NEAR(to_double(runway.at.z), 400, 1); // The mean along the first, which the second crosses.
            for (int step = -20; step <= 20; ++step) {
                const Point at = runway.at + scaled(runway.ahead, runway.half_length * step / 20) +
                                 scaled(runway.right(), runway.half_width * (step % 2));
                VERIFY_NEAR(to_double(sim::surface_altitude(flight.level(), at.x, at.y) - runway.at.z), 0, 0.05);
            }
        }
        const Point away = to_point(9'000, 11'000);
        VERIFY_NEAR(to_double(sim::surface_altitude(flight.level(), away.x, away.y)),
                    to_double(sim::surface_altitude(bare.level(), away.x, away.y)), 0.05);
    }

    void gates_count_only_in_order_and_from_the_front_data() {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::addColumn<bool>("wins");
        QTest::newRow("in order") << "order: 1" << "order: 2" << true;
        QTest::newRow("out of order") << "order: 2" << "order: 1" << false;
        QTest::newRow("either of one order") << "order: 5" << "order: 5" << true;
        QTest::newRow("facing") << "order: 1, heading: 60" << "order: 2, heading: 90" << true;
        QTest::newRow("from behind") << "order: 1, heading: 270" << "order: 2" << false;
        QTest::newRow("edge on") << "order: 1, heading: 0" << "order: 2" << false;
        QTest::newRow("a goal after the course") << "order: 1" << "radius: 150" << true;
        QTest::newRow("a goal before it") << "radius: 150" << "order: 1" << false;
        QTest::newRow("an inactive gate is skipped") << "order: 2" << "order: 1, active: false" << true;
    }

    void gates_count_only_in_order_and_from_the_front() {
        QFETCH(QString, first);
        QFETCH(QString, second);
        QFETCH(bool, wins);
        Flight flight(surface_level(
            start_at(3'000, 9'000, 1'000) +
            fmt::format("{{id: a, type: gate, at: [4000, 9050], {}}}, {{id: b, type: gate, at: [5000, 9000], {}}}",
                        first.toStdString(), second.toStdString())));
        flight.hold({}, 1'500);
        QCOMPARE(flight.state().outcome, wins ? sim::Outcome::Won : sim::Outcome::Playing);
    }

    void a_prefab_that_is_turned_gives_its_gate_no_facing() {
        const Scratch project;
        project.write("orrery.yaml", "format: 1\nname: A");
        project.write("prefabs/end.yaml", surface_level("{id: g, type: gate, at: [500, 500]}", "[1000, 1000]"));
        project.write("levels/a.yaml",
                      surface_level(start_at(3'000, 9'000, 1'000) +
                                    "{id: p, type: prefab, prefab: end, at: [4000, 9000], heading: 270}"));
        Flight flight(ProjectFiles(project.path()), "a");
        flight.hold({}, 600);
        QCOMPARE(flight.state().outcome, sim::Outcome::Won);
    }

    void rules_hear_of_gates_and_pickups() {
        Flight flight(surface_level(start_at(3'000, 9'000, 1'000) +
                                    "{id: a, type: gate, at: [4000, 9000], order: 1}, "
                                    "{id: k, type: pickup, at: [4500, 9000], gives: credits, active: false}, "
                                    "{id: low, type: pickup, at: [4200, 9000], altitude: 800, gives: credits}, "
                                    "{id: t, type: trigger, at: [9, 9], when: gate, do: [{activate: k}]}, "
                                    "{id: u, type: trigger, at: [9, 9], when: collect, do: [{win: Got it.}]}"));
        flight.hold({}, 1'200);
        QCOMPARE(flight.state().outcome, sim::Outcome::Won);
        QCOMPARE(flight.state().credits, 100);
        VERIFY_NEAR(flight.position().x, 4'500 - 64 - 10, 5);
    }

    void a_zone_acts_between_its_floor_and_its_ceiling() {
        const auto flown = [](std::string_view keys) {
            auto flight = std::make_unique<Flight>(
                surface_level(start_at(3'000, 9'000, 1'000) +
                              fmt::format("{{id: z, type: zone, at: [4000, 9000], size: [1300, 400], {}}}", keys)));
            flight->hold({}, 900);
            return flight;
        };
        VERIFY_NEAR(to_double(flown("damage: 2")->state().craft.shields), 100 - 2 * 10, 0.3); // 10 s at 130 m/s.
        VERIFY_NEAR(to_double(flown("damage: 2, depth: 900")->state().craft.shields), 100, 0);
        VERIFY_NEAR(to_double(flown("damage: 2, altitude: 1200, depth: 300")->state().craft.shields), 100, 0);
        VERIFY_NEAR(flown("updraught: 5, altitude: 1000")->position().z - flown("updraught: 0")->position().z,
                    5 * 10, 1.5);
        QVERIFY(flown("force: [0, 2]")->position().y > 9'100);
        QVERIFY(flown("drag: 0.05")->velocity().x < 115);
    }

    void a_glider_settles_at_the_glide_ratio_of_the_formula() {
        Flight flight(surface_level(start_at(1'000, 9'000, 600)) + std::string(glider));
        flight.hold({.pitch = -40}, 60);
        flight.hold({}, 2'400);
        const double lift =
            2 * 500 * 9.80665 / (1.225 * std::pow(1 - 2.25577e-5 * flight.position().z, 4.2559) * 12 * 30 * 30);
        const double ratio = lift / (0.012 + 0.025 * lift * lift);
        VERIFY_NEAR(flight.velocity().x, 30, 0.3);
        VERIFY_NEAR(flight.velocity().x / -flight.velocity().z, ratio, 0.03 * ratio);
        flight.hold(brakes, 600);
        QVERIFY(flight.velocity().x / -flight.velocity().z < ratio / 3);
    }

    void the_wind_rises_on_the_windward_slope_and_sinks_in_the_lee() {
        const std::string level = surface_level(start_at(9'000, 1'000, 520, 180) + std::string(land)) +
                                  std::string(glider) + "weather: EICK 011200Z 27020KT 9999 15/10 Q1013\n";
        Flight flight(level, "", ridge());
        VERIFY_NEAR(rise_m_s(flight, 9'000, 5'000, 30), 10.29 * 0.3, 0.25); // The wind's speed times the slope.
        QVERIFY(rise_m_s(flight, 9'000, 5'000, 400) < rise_m_s(flight, 9'000, 5'000, 100) / 2);
        QVERIFY(rise_m_s(flight, 11'000, 5'000, 30) < -10.29 * 0.3);
        QCOMPARE(rise_m_s(flight, 3'000, 5'000, 100), 0.0);

        flight.state().craft.heading = Angle::degrees(200); // Crabbed, so as to keep over the slope.
        flight.hold({}, 120 * 60);
        QVERIFY(flight.position().z > 600);

        Flight off(level + "air_currents: 0\n", "", ridge());
        QCOMPARE(rise_m_s(off, 9'000, 5'000, 30), 0.0);
    }

    void only_the_lee_is_rough() {
        const auto roughness_m_s = [](double x) {
            Flight flight(surface_level(start_at(x, 1'000, 480, 180) + std::string(land)) +
                              "weather: EICK 011200Z 27020KT 9999 15/10 Q1013\n",
                          "", ridge());
            double most = 0;
            for (int tick = 0; tick < 300; ++tick) {
                flight.hold({}, 1);
                most = std::max(most, std::abs(flight.velocity().x - 10.29));
            }
            return most;
        };
        QVERIFY(roughness_m_s(9'000) < 0.05);
        QVERIFY(roughness_m_s(11'000) > 1);
    }

    void a_glider_circles_up_to_the_cloud_in_a_thermal() {
        const auto level = [](std::string_view sky, int hour) {
            return surface_level(start_at(1'000, 1'000, 400) + std::string(land)) + std::string(glider) +
                   fmt::format("time_of_day: {}\nweather: EICK 011200Z 00000KT 9999 {} 15/10 Q1013\n", hour, sky);
        };
        Flight flight(level("SCT030", 13), "", ridge());
        std::optional<Point> thermal;
        for (int row = 0; !thermal; ++row) {
            thermal = sim::thermal_in(flight.level(), flight.simulation().world().currents, 0, row);
        }
        flight.state().craft.at = *thermal + Point{.z = Length::whole(200)};
        flight.hold({.turn = 127}, 400 * 60);
        QVERIFY(flight.position().z > 780 && flight.position().z < 3'000 * 0.3048);
        for (const auto& [sky, hour] :
             {std::pair("SCT030", 6), {"OVC030", 13}, {"SCT200", 13}, {"RA SCT030", 13}, {"CAVOK", 13}}) {
            Flight dead(level(sky, hour), "", ridge());
            QCOMPARE(rise_m_s(dead, to_double(thermal->x), to_double(thermal->y), 200), 0.0);
        }
    }

    void a_run_from_before_the_currents_is_flown_without_them() {
        const std::string level = surface_level(start_at(9'000, 1'000, 520, 180) + std::string(land)) +
                                  "time_of_day: 13\nweather: EICK 011200Z 27020KT 9999 SCT030 15/10 Q1013\n";
        Flight plain(level + "air_currents: 0\n", "", ridge());
        plain.hold({}, 300);
        const Bytes file = plain.replay();
        Problems problems;
        pack::Recording recording = pack::read_recording(file, problems.report).value();
        const Flight today(level, "", ridge());
        for (const std::uint32_t version : {pack::last_plain_air_rules, sim::rules_version}) {
            recording.header.rules_version = version;
            recording.header.simulation_hash = today.level().simulation_hash(version == pack::last_plain_air_rules);
            const pack::Recording read =
                pack::read_recording(pack::write_recording(recording), problems.report).value();
            std::vector<std::uint32_t> memory(sim::Simulation::memory_words(today.level()));
            sim::Simulation simulation(today.level(), read.header.start, memory);
            sim::Playback playback(read.view(), today.level());
            playback.run_to_end(simulation);
            QCOMPARE(playback.is_in_sync(), version == pack::last_plain_air_rules);
            QVERIFY(!playback.is_stale());
        }
    }
};

ORRERY_TEST(FlyingTest)

} // namespace orrery::test

#include "flying_test.moc"
