#include "formats/baked/pack_writer.h"
#include "formats/io/real.h"
#include "runtime/game/play.h"
#include "runtime/sim/prediction.h"
#include "runtime/things/wormhole.h"
#include "tests/support/flying.h"

namespace orrery::test {

class WormholeTest : public QObject {
    Q_OBJECT

    static constexpr glm::dvec3 exit_at{1'500, 400, 0};

    /// The ship starts 200 px west of an entrance whose radius is 40.
    static std::string level_with(std::string_view entrance, std::string_view exit, std::string_view more = "") {
        return orbit_level(fmt::format("{{id: s, type: start, at: [300, 1000], heading: 90}}, "
                                       "{{id: in, type: wormhole, at: [500, 1000], {}}}, "
                                       "{{id: out, type: wormhole, at: [1500, 400], {}}}, {}",
                                       entrance, exit, more));
    }

    /// Coasts east until the ship has moved further in a tick than its speed can take it. Returns whether it did.
    static bool coast_in(Flight& flight, double speed_px_s) {
        flight.state().craft.velocity.x = to_fixed<Speed>(speed_px_s);
        for (int tick = 0; tick < 60 * 240 / speed_px_s + 1; ++tick) {
            const glm::dvec3 before = flight.position();
            flight.hold({}, 1);
            if (glm::distance(before, flight.position()) > 500) {
                return true;
            }
        }
        return false;
    }

private Q_SLOTS:
    void the_ship_leaves_the_exit_at_its_speed_turned_by_the_difference_of_the_headings() {
        QVERIFY(rc::check([] {
            const int in_deg = *rc::gen::inRange(-360, 360);
            const int out_deg = *rc::gen::inRange(-360, 360);
            const double speed = *rc::gen::inRange(20, 2'000);
            Flight flight(
                level_with(fmt::format("to: out, heading: {}", in_deg), fmt::format("heading: {}", out_deg)));
            RC_ASSERT(coast_in(flight, speed));
            const double turn = glm::radians(static_cast<double>(out_deg - in_deg));
            RC_ASSERT(glm::distance(flight.position(), exit_at) < 0.001);
            RC_ASSERT(glm::distance(flight.velocity(), speed * glm::dvec3(std::cos(turn), std::sin(turn), 0)) <
                      speed / 1'000);
            const Angle error = flight.state().craft.heading - to_angle(90 + out_deg - in_deg);
            RC_ASSERT(std::abs(to_double(error.in_degrees())) < 0.01);
        }));
    }

    void one_with_no_to_is_only_an_exit() {
        Flight flight(level_with("radius: 40", "to: in"));
        QVERIFY(!coast_in(flight, 200));
        VERIFY_NEAR(flight.position().y, 1'000, 0.001);
    }

    void a_pair_that_lead_to_each_other_let_the_ship_out_and_take_it_back() {
        Flight flight(level_with("to: out", "to: in"));
        QVERIFY(coast_in(flight, 120));
        flight.hold({}, 60);
        VERIFY_NEAR(flight.position().x, exit_at.x + 120, 0.1);
        flight.state().craft.velocity.x = Speed::whole(-120);
        flight.hold({}, 60);
        VERIFY_NEAR(flight.position().y, 1'000, 0.001);
    }

    void what_lies_behind_the_entrance_or_between_the_two_is_not_touched() {
        Flight flight(level_with("to: out, radius: 4", "radius: 4",
                                 "{id: rock, type: prop, at: [532, 1000], radius: 20, solid: true}, "
                                 "{id: b, type: beacon, at: [1000, 700]}"));
        QVERIFY(coast_in(flight, 1'900));
        QCOMPARE(flight.state().craft.shields, Scalar::whole(100));
        QCOMPARE(flight.state().beacons_lit, 0U);
    }

    void a_shot_goes_through_and_hits_what_is_past_the_exit() {
        Flight flight(level_with("to: out", "heading: 90", "{id: e, type: enemy, at: [1500, 500], range: 0}"));
        flight.hold({.buttons = pack::Input::fire_button}, 120);
        QCOMPARE(flight.state().enemies_destroyed, 1U);
    }

    void a_power_up_and_a_chaser_go_through() {
        Flight flight(level_with("to: out", "radius: 40",
                                 "{id: a, type: enemy, at: [100, 100], range: 0}, "
                                 "{id: b, type: enemy, at: [600, 1000], kind: rammer}"),
                      "enemy_kinds: [{id: rammer, behaviour: chaser, blast: 1}]");
        const std::span<sim::EnemyState> enemies = flight.simulation().world().enemies;
        enemies[0] = {.status = sim::EnemyState::Status::PowerUp,
                      .at = to_point(500, 900),
                      .velocity = {.y = Speed::whole(60)}};
        flight.hold({}, 120);
        VERIFY_NEAR(glm::distance(to_dvec3(enemies[0].at), exit_at + glm::dvec3(0, 60, 0)), 0, 1.5);
        QVERIFY(glm::distance(to_dvec3(enemies[1].at), exit_at) < 95 * 2);
    }

    void the_predictor_follows_the_ship_through() {
        Flight flight(level_with("to: out", "heading: 90"));
        flight.state().craft.velocity.x = Speed::whole(100);
        sim::Prediction prediction(flight.simulation().world());
        Point predicted;
        for (int stride = 0; stride < 30; ++stride) {
            predicted = prediction.next().value();
        }
        flight.hold({}, 30 * sim::Prediction::stride_ticks);
        VERIFY_NEAR(glm::distance(to_dvec3(predicted), flight.position()), 0, 11); // One stride.
        VERIFY_NEAR(flight.position().x, exit_at.x, 0.1);
    }

    void the_camera_cuts_to_look_ahead_of_the_ship() {
        const Flight flight(orbit_level("{id: s, type: start, at: [300, 1000], velocity: [150, 0]}, {id: in, type: "
                                        "wormhole, at: [400, 1000], to: out}, "
                                        "{id: out, type: wormhole, at: [1200, 1000]}"));
        std::vector<std::uint32_t> memory(game::Play::memory_words(flight.level()));
        game::Play play(flight.level(), {}, memory);
        for (int tick = 0; tick < 60 && play.camera_cuts() == 0; ++tick) {
            play.tick({});
        }
        VERIFY_NEAR(to_double(play.camera().at.x), 1'350, 0.1);
    }

    void a_change_to_where_it_leads_makes_replays_stale_and_one_to_its_look_does_not() {
        const auto hash_with = [](std::string_view entrance) {
            return Flight(level_with(entrance, "radius: 40")).level().simulation_hash();
        };
        QCOMPARE(hash_with("to: out"), hash_with("to: out, sprite: builtin/ring"));
        QVERIFY(hash_with("to: out") != hash_with("to: out, heading: 1"));
        QVERIFY(hash_with("to: out") != hash_with("radius: 40"));
    }

    void a_pack_whose_wormhole_leads_past_the_last_is_damaged() {
        const Flight flight(level_with("to: out", "radius: 40"));
        for (const std::uint32_t to : {1U, 2U}) {
            pack::Writer writer(pack::level_file);
            writer.add_single(pack::level_section::rules, *flight.level().rules);
            writer.add_single(pack::level_section::look, {});
            writer.add(pack::level_section::gravity, flight.level().gravity.cells);
            writer.add(pack::level_section::bodies, flight.level().bodies);
            writer.add(pack::level_section::body_looks, flight.level().body_looks);
            writer.add(pack::level_section::body_names, std::vector<pack::BodyName>(2));
            writer.add(things::wormhole::wormholes, std::vector<things::wormhole::Wormhole>{{.to = to}, {}});
            const Bytes file = std::move(writer).finish();
            pack::LevelView level;
            QCOMPARE(pack::open(file, level), to == 1 ? pack::Fault::None : pack::Fault::Damaged);
        }
    }
};

ORRERY_TEST(WormholeTest)

} // namespace orrery::test

#include "wormhole_test.moc"
