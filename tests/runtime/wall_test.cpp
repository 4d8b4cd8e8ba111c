#include "formats/io/real.h"
#include "runtime/sim/bodies.h"
#include "runtime/sim/prediction.h"
#include "tests/support/flying.h"
#include "tests/support/random_caves.h"

#include <rapidcheck.h>

#include <random>

namespace orrery::test {

class WallTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view tough = "ship: {shields: 30000, fuel: 30000}";

    static std::string pulled(std::string_view objects, int pull = 30) {
        return orbit_level(objects) + fmt::format("pull: [0, {}]\n", pull);
    }

    static void throw_at(Flight& flight, glm::dvec2 velocity) {
        flight.state().craft.velocity = {to_fixed<Speed>(velocity.x), to_fixed<Speed>(velocity.y), {}};
        flight.state().craft.landed_on = sim::in_flight;
    }

    /// Holds random controls for half a second, and now and then hurls the ship at up to 20,000 px/s.
    template <typename Check>
    static void fly_at_random(Flight& flight, std::mt19937& random, int ticks, Check check) {
        pack::Input input;
        for (int tick = 0; tick < ticks && !flight.simulation().is_over(); ++tick) {
            if (tick % 30 == 0) {
                input = {.turn = static_cast<std::int8_t>(random()),
                         .thrust = static_cast<std::int8_t>(random()),
                         .buttons = pack::Input::fire_button};
            }
            if (random() % 90 == 0) {
                const auto angle = static_cast<double>(random() % 628) / 100;
                throw_at(flight, glm::dvec2(std::cos(angle), std::sin(angle)) *
                                     std::pow(10.0, 1 + static_cast<double>(random() % 34) / 10));
            }
            flight.state().craft.shields = Scalar::whole(30'000);
            flight.hold(input, 1);
            if (!flight.simulation().is_over()) {
                check();
            }
        }
    }

private Q_SLOTS:
    void random_flights_through_random_caves_never_enter_rock() {
        QVERIFY(rc::check([] {
            const auto seed = *rc::gen::arbitrary<unsigned>();
            const RandomCave cave = random_cave(seed);
            Flight flight(cave.text, tough);
            std::mt19937 random(seed);
            fly_at_random(flight, random, 600, [&] {
                RC_ASSERT(is_inside(cave.open_space, flight.position()));
                RC_ASSERT(distance_to_edge(cave.open_space, flight.position()) > 11.9);
                for (const sim::Shot& shot : flight.simulation().world().shots()) {
                    RC_ASSERT(is_inside(cave.open_space, to_dvec3(shot.at)) ||
                              distance_to_edge(cave.open_space, to_dvec3(shot.at)) < 0.1);
                }
            });
            RC_ASSERT(flight.state().outcome != sim::Outcome::Crashed);
        }));
    }

    void a_messy_outline_is_solid_by_the_even_odd_rule() {
        QVERIFY(rc::check([] {
            std::mt19937 random(*rc::gen::arbitrary<unsigned>());
            geometry::Outline outline(3 + random() % 30);
            const unsigned grid = random() % 2 == 0 ? 5 : 1'500;
            std::ranges::generate(
                outline, [&] { return glm::dvec2{random() % grid, random() % grid} * (1'500.0 / grid) + 100.0; });
            Flight flight(
                pulled(fmt::format(
                    "{{id: s, type: start, at: [1000, 50]}}, {{id: w, type: wall, at: [0, 0], points: {}}}",
                    points_text(outline))),
                tough);
            const sim::World& world = flight.simulation().world();
            for (int trial = 0; trial < 200; ++trial) {
                const glm::dvec2 place{random() % 1'800, random() % 1'800};
                RC_ASSERT(distance_to_edge({outline}, place) < 0.02 ||
                          sim::contains(world, world.level.bodies[0], to_point(place.x, place.y)) ==
                              is_inside({outline}, place));
            }
            fly_at_random(flight, random, 400, [&] {
                RC_ASSERT(!is_inside({outline}, flight.position()) ||
                          distance_to_edge({outline}, flight.position()) < 0.02);
            });
        }));
    }

    void the_ship_stays_in_a_thin_drum_that_moves_and_turns() {
        QVERIFY(rc::check([] {
            std::mt19937 random(*rc::gen::arbitrary<unsigned>());
            const double spin = static_cast<double>(random() % 720) - 360;
            const double speed = *rc::gen::element(60, 120, 240, 360, 600); // A leg takes whole ticks.
            const geometry::Outline inner{{-200, -150}, {0, -60}, {220, -180}, {150, 200}, {-180, 120}};
            geometry::Outline outer = inner;
            std::ranges::transform(outer, outer.begin(), [](glm::dvec2 corner) { return corner * 1.01; });
            Flight flight(
                pulled(fmt::format(
                    "{{id: s, type: start, at: [700, 1000]}}, {{id: w, type: wall, at: [700, 1000], spin: {}, "
                    "path: [[1300, 1000]], speed: {}, points: {}}}",
                    spin, speed, points_text(geometry::as_one_outline({outer, inner})))),
                tough);
            fly_at_random(flight, random, 600, [&] {
                const double seconds = flight.state().tick / 60.0;
                const glm::dvec2 centre(1'300 - std::abs(std::fmod(speed * seconds, 1'200) - 600), 1'000);
                const geometry::Outline now =
                    geometry::shifted(geometry::turned(inner, std::fmod(spin * seconds, 360)), centre);
                RC_ASSERT(is_inside({now}, flight.position()));
                RC_ASSERT(distance_to_edge({now}, flight.position()) > 9);
            });
            RC_ASSERT(flight.state().outcome == sim::Outcome::Playing);
        }));
    }

    void a_ship_comes_to_rest_on_a_floor_and_takes_off() {
        Flight flight(pulled("{id: s, type: start, at: [500, 900], heading: 40}, {id: w, type: wall, at: [500, "
                             "1010], size: [400, 20]}"));
        flight.hold({}, 600);
        const glm::dvec3 rest = flight.position();
        VERIFY_NEAR(rest.y, 988, 0.01);
        flight.hold({}, 600);
        QCOMPARE(flight.position(), rest);
        QCOMPARE(flight.velocity(), glm::dvec3(0));
        QCOMPARE(flight.state().craft.heading, Angle{});
        flight.hold({.thrust = pack::Input::full}, 60);
        VERIFY_NEAR(flight.velocity().y, -120, 0.1);
    }

    void a_ship_rests_on_a_gentle_slope_and_slides_down_a_steep_one() {
        for (const double degrees : {20, 45}) {
            const glm::dvec2 up(std::sin(glm::radians(degrees)), -std::cos(glm::radians(degrees)));
            const glm::dvec2 start = 1'000.0 + up * 22.0;
            Flight flight(pulled(fmt::format("{{id: s, type: start, at: [{}, {}]}}, {{id: w, type: wall, at: "
                                             "[1000, 1000], size: [900, 20], heading: {}}}",
                                             start.x, start.y, degrees)));
            flight.hold({}, 300);
            const double slid = std::max(0.0, 30 * (up.x + 0.6 * up.y)) * 5 * 5 / 2;
            VERIFY_NEAR(glm::distance(glm::dvec2(flight.position()), start), slid, 1);
        }
    }

    void a_ship_slides_over_seams_as_over_one_wall() {
        QVERIFY(rc::check([] {
            const double degrees = *rc::gen::inRange(-15, 15);
            const double speed = *rc::gen::inRange(20, 700);
            const double overlap = *rc::gen::element(0, 0, 7);
            const glm::dvec2 along(std::cos(glm::radians(degrees)), std::sin(glm::radians(degrees)));
            const auto slide_over = [&](int walls) {
                const glm::dvec2 start =
                    glm::dvec2(200, 1'000) + along * 30.0 + glm::dvec2(along.y, -along.x) * 22.0;
                std::string objects = fmt::format("{{id: s, type: start, at: [{}, {}]}}", start.x, start.y);
                for (int wall = 0; wall < walls; ++wall) {
                    const glm::dvec2 at = glm::dvec2(200, 1'000) + along * (1'600.0 * (wall + 0.5) / walls);
                    objects += fmt::format(
                        ", {{id: w{}, type: wall, at: [{}, {}], size: [{}, 20], heading: {}, friction: 0}}", wall,
                        at.x, at.y, 1'600.0 / walls + overlap, degrees);
                }
                Flight flight(pulled(objects));
                throw_at(flight, along * speed);
                flight.hold({}, 120);
                RC_ASSERT(flight.state().craft.shields == Scalar::whole(100));
                return flight.position();
            };
            RC_ASSERT(glm::distance(slide_over(1), slide_over(40)) < 0.5 + speed / 100);
        }));
    }

    void a_ship_that_is_driven_into_a_sharp_corner_flies_out() {
        for (const int half_width : {20, 60, 300}) {
            Flight flight(pulled(fmt::format("{{id: s, type: start, at: [1003, 700], heading: 180}}, {{id: w, "
                                             "type: wall, at: [1000, 600], hollow: true, "
                                             "points: [[-{0}, -500], [{0}, -500], [{0}, 0], [0, 900], [-{0}, 0]]}}",
                                             half_width)),
                          tough);
            flight.hold({.thrust = pack::Input::full}, 400);
            const double depth = flight.position().y;
            VERIFY_NEAR(depth, 1'500 - 12 * std::hypot(900, half_width) / half_width, 1);
            flight.state().craft.heading = {};
            flight.hold({.thrust = pack::Input::full}, 60);
            VERIFY_NEAR(depth - flight.position().y, 61, 1);
        }
    }

    void a_wall_bounces_and_harms_as_it_says() {
        const auto hit = [](std::string_view keys, double speed) {
            Flight flight(orbit_level(fmt::format("{{id: s, type: start, at: [500, 980]}}, {{id: w, type: wall, "
                                                  "at: [500, 1010], size: [400, 20], {}}}",
                                                  keys)));
            throw_at(flight, {10, speed});
            flight.hold({}, 28);
            return glm::dvec3(glm::dvec2(flight.velocity()), 100 - to_double(flight.state().craft.shields));
        };
        VERIFY_NEAR(glm::distance(hit("heading: 0", 100), glm::dvec3(8, -45, 30)), 0, 0.05);
        VERIFY_NEAR(glm::distance(hit("heading: 0", 40), glm::dvec3(0, 0, 0)), 0, 0.05);
        VERIFY_NEAR(glm::distance(hit("bounce: 1, damage: 0", 300), glm::dvec3(10, -300, 0)), 0, 0.05);
        VERIFY_NEAR(hit("damage: 25", 20).z, 25, 0.01);
    }

    void a_ship_rides_a_pad_through_its_turns() {
        for (const int pull : {0, 30}) {
            Flight flight(pulled(
                "{id: s, type: start, at: [500, 979.5], velocity: [180, 20]}, "
                "{id: p, type: pad, at: [500, 1000], path: [[800, 1000], [800, 600], [500, 900]], speed: 180}",
                pull));
            flight.hold({}, 10);
            const sim::World& world = flight.simulation().world();
            const auto offset = [&] {
                return flight.position() - to_dvec3(sim::centre_of(world, world.level.bodies[0]));
            };
            const glm::dvec3 first = offset();
            for (int tick = 0; tick < 1'000; ++tick) {
                flight.hold({}, 1);
                QCOMPARE(flight.state().craft.body_under(), 0U);
                VERIFY_NEAR(glm::distance(offset(), first), 0, 0.1);
            }
        }
    }

    void a_wall_that_closes_on_the_ship_crushes_it() {
        for (const int speed : {20, 2'000}) {
            Flight flight(orbit_level(fmt::format(
                "{{id: s, type: start, at: [500, 900]}}, {{id: a, type: wall, at: [500, 1000], size: [400, 2], "
                "damage: 0}}, "
                "{{id: b, type: wall, at: [500, 860], size: [400, 2], damage: 0, path: [[500, 1200]], speed: {}}}",
                speed)));
            flight.hold({}, 600);
            QCOMPARE(flight.state().outcome, sim::Outcome::Crashed);
            QVERIFY(flight.position().y < 1'000);
        }
    }

    void a_wall_stops_shots_and_hides_the_ship() {
        Flight flight(orbit_level(
            "{id: s, type: start, at: [500, 500], heading: 90}, {id: w, type: wall, at: [540, 500], size: [0.5, "
            "900]}, "
            "{id: gun, type: enemy, at: [700, 500]}, {id: mine, type: enemy, kind: mine, at: [570, 520]}"));
        flight.hold({.buttons = pack::Input::fire_button}, 600);
        QCOMPARE(flight.state().craft.shields, Scalar::whole(100));
        QCOMPARE(flight.state().enemies_destroyed, 0U);
    }

    void a_wall_with_a_hull_is_shot_away() {
        Flight flight(orbit_level("{id: s, type: start, at: [500, 500], heading: 90}, {id: w, type: wall, at: "
                                  "[600, 500], size: [9, 900], hull: 30}, "
                                  "{id: off, type: wall, at: [650, 500], active: false}, {id: e, type: enemy, at: "
                                  "[700, 500], range: 0}"));
        flight.hold({.buttons = pack::Input::fire_button}, 240);
        QCOMPARE(flight.state().enemies_destroyed, 1U);
    }

    void a_chaser_finds_its_way_through_a_cave() {
        for (unsigned seed = 0; seed < 12; ++seed) {
            const Flight empty(random_cave(seed).text);
            const glm::dvec3 home = to_dvec3(std::ranges::find_if(empty.level().bodies, [](const pack::Body& body) {
                                                 return body.has(pack::Body::pad_flag);
                                             })->at);
            RandomCave cave = random_cave(
                seed, fmt::format("  - {{id: e, type: enemy, kind: hound, at: [{}, {}]}}\n", home.x, home.y - 50));
            // The pad may lie across the way out, and leave gaps that are too narrow for a chaser.
            const std::string_view goal = "goal: true";
            cave.text.replace(cave.text.find(goal), goal.size(), "active: false");
            Flight flight(
                cave.text,
                "enemy_kinds: [{id: hound, behaviour: chaser, blast: 1, sight: 8000, weapon: {range: 0}}]");
            const sim::EnemyState& hound = flight.simulation().world().enemies[0];
            for (int tick = 0; tick < 9'000 && hound.is_alive(); ++tick) {
                flight.state().craft.shields = Scalar::whole(100);
                flight.hold({}, 1);
                QVERIFY(is_inside(cave.open_space, to_dvec3(hound.at)));
            }
            QVERIFY2(!hound.is_alive(),
                     fmt::format("seed {}: stuck at {}, {}", seed, hound.at.x.floor(), hound.at.y.floor()).c_str());
        }
    }

    void the_predictor_ends_where_the_ship_meets_a_moving_wall() {
        Flight flight(
            pulled("{id: s, type: start, at: [300, 500], velocity: [120, -30]}, {id: z, type: zone, at: [450, "
                   "500], size: [100, 900], force: [0, -90], drag: 0.5}, "
                   "{id: w, type: wall, at: [900, 500], size: [20, 900], path: [[400, 500]], spin: 3, bounce: 0}"));
        sim::Prediction prediction(flight.simulation().world());
        Point end;
        while (const std::optional<Point> next = prediction.next()) {
            end = *next;
        }
        while (flight.velocity().x > 0) {
            flight.hold({}, 1);
        }
        VERIFY_NEAR(glm::distance(to_dvec3(end), flight.position()), 0, 15);
    }
};

ORRERY_TEST(WallTest)

} // namespace orrery::test

#include "wall_test.moc"
