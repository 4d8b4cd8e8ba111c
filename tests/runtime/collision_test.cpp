#include "formats/io/real.h"
#include "runtime/sim/ground.h"
#include "runtime/sim/obstacles.h"
#include "tests/support/flying.h"
#include "tests/support/pictures.h"

#include <random>

namespace orrery::test {

class CollisionTest : public QObject {
    Q_OBJECT

    /// Flat but for one column of samples, which is 1,100 m high.
    static Bytes knife_ridge() {
        return heightmap_png({513, 9}, [](int x, int /*y*/) { return x == 256 ? 65'535 : 0; });
    }

    static std::string ridge_level(double start_x, double altitude_m) {
        return surface_level(fmt::format(
            "{{id: s, type: start, at: [{}, 8000], heading: 90, altitude: {}}}, "
            "{{id: t, type: terrain, at: [6000, 8000], heightmap: map, size: [2000, 2000], heights: [0, 1100]}}",
            start_x, altitude_m));
    }

    /// How far the move is under the ground at its worst, by very many samples. It is negative if it stays above.
    static double deepest_m(const pack::LevelView& level, const sim::Sweep& move) {
        constexpr int samples = 4'000;
        double deepest = -1e9;
        for (int sample = 1; sample <= samples; ++sample) {
            const Point at = move.from() + move.step() * Unit::ratio(sample, samples);
            Length highest = level.rules->sea_level;
            for (const pack::Terrain& terrain : level.terrains) {
                highest =
                    std::max(highest, sim::ground_altitude(level.ground(terrain), at.x, at.y).value_or(highest));
            }
            deepest = std::max(deepest, to_double(highest - at.z));
        }
        return deepest;
    }

    /// The most that the ship is inside any planet, in px.
    static double overlap_px(Flight& flight) {
        const sim::World& world = flight.simulation().world();
        double most = -1e9;
        for (std::size_t planet = 0; planet < world.level.planets.size(); ++planet) {
            most = std::max(most, to_double(world.level.planets[planet].radius + world.rules().ship.radius -
                                            length(world.craft().at - world.centre_of(planet))));
        }
        return most;
    }

private Q_SLOTS:
    void an_aircraft_cannot_pass_through_a_thin_ridge() {
        for (const double start_x : {5'000.0, 5'000.4, 5'000.7, 5'001.1, 5'001.5, 5'001.9}) {
            Flight flight(ridge_level(start_x, 1'080), "", knife_ridge());
            flight.hold({}, 600);
            QCOMPARE(flight.state().outcome, sim::Outcome::Crashed);
            VERIFY_NEAR(flight.position().x, 6'000, 1.0);
        }
        Flight above(ridge_level(5'000, 1'120), "", knife_ridge());
        above.hold({}, 600);
        QCOMPARE(above.state().outcome, sim::Outcome::Playing);
    }

    void no_shot_passes_through_a_thin_ridge() {
        Flight flight(ridge_level(4'800, 1'080), "ship: {weapon: {reload: 0.02}}", knife_ridge());
        double furthest_x = 0;
        for (int tick = 0; tick < 400; ++tick) {
            flight.hold({.buttons = pack::Input::fire_button}, 1);
            for (const sim::Shot& shot : flight.simulation().world().shots()) {
                furthest_x = std::max(furthest_x, to_double(shot.at.x));
            }
        }
        QVERIFY(furthest_x > 5'950 && furthest_x < 6'000);
    }

    void a_move_meets_the_ground_exactly_when_some_part_of_it_is_under() {
        std::mt19937 random(1);
        const Bytes spikes = heightmap_png(
            {33, 33}, [&](int /*x*/, int /*y*/) { return random() % 8 == 0 ? 65'535 : random() % 9'000; });
        Flight flight(surface_level("{id: a, type: terrain, at: [500, 500], heightmap: map, size: [400, 300], "
                                    "heights: [0, 100], grid: 33, heading: 25}, "
                                    "{id: b, type: terrain, at: [650, 600], heightmap: map, size: [200, 200], "
                                    "heights: [40, 100], grid: 33}"),
                      "", spikes);
        const auto between = [&](double least, double most) {
            return std::uniform_real_distribution(least, most)(random);
        };
        int crests = 0; // Moves that are clear at both ends, and not between.
        for (int trial = 0; trial < 1'500; ++trial) {
            const sim::Sweep move(
                to_point(between(250, 800), between(250, 750), between(15, 70)),
                to_point(between(-20, 20), trial % 5 == 0 ? 0 : between(-20, 20), between(-9, 9)));
            const double depth_m = deepest_m(flight.level(), move);
            const bool starts_clear =
                move.from().z > sim::surface_altitude(flight.level(), move.from().x, move.from().y);
            if (starts_clear && std::abs(depth_m) > 0.2) {
                QCOMPARE(sim::first_scenery(flight.simulation().world(), move, {}).has_value(), depth_m > 0);
                const Point end = move.from() + move.step();
                crests += depth_m > 0 && end.z > sim::surface_altitude(flight.level(), end.x, end.y) ? 1 : 0;
            }
        }
        QVERIFY2(crests > 30, qPrintable(QString::number(crests)));
    }

    void a_moon_crushes_a_ship_or_squeezes_it_out() {
        std::map<sim::Outcome, int> endings;
        for (int centre_x = 440; centre_x <= 640; centre_x += 20) {
            for (const int period_s : {200, 20, -7}) {
                Flight flight(orbit_level(fmt::format("{{id: s, type: start, at: [1000, 647.5]}}, {{id: c, type: "
                                                      "planet, at: [1000, 700], radius: 40}}, "
                                                      "{{id: m, type: planet, at: [{}, 387], radius: 60, gravity: "
                                                      "10, centre: [{}, 700], period: {}}}",
                                                      centre_x + 248, centre_x, period_s)));
                for (int tick = 0; tick < 2'400 && !flight.simulation().is_over(); ++tick) {
                    flight.hold({}, 1);
                    QVERIFY(overlap_px(flight) < (flight.simulation().is_over() ? 12 : 0.5));
                }
                ++endings[flight.state().outcome];
            }
        }
        QVERIFY(endings[sim::Outcome::Crashed] > 0 && endings[sim::Outcome::Playing] > 0);
    }

    void an_enemy_cannot_push_the_ship_into_a_planet() {
        Flight flight(orbit_level(
            "{id: s, type: start, at: [1000, 647.5]}, {id: c, type: planet, at: [1000, 700], radius: 40}, "
            "{id: e, type: enemy, kind: patrol, at: [1000, 500], path: [[1000, 900]], speed: 30, range: 0}"));
        for (int tick = 0; tick < 900; ++tick) {
            flight.hold({}, 1);
            QVERIFY(overlap_px(flight) < 0.5);
        }
    }
};

ORRERY_TEST(CollisionTest)

} // namespace orrery::test

#include "collision_test.moc"
