#include "formats/base/checksum.h"
#include "runtime/player/player.h"
#include "tests/support/flying.h"
#include "tests/support/testing.h"

#include <set>

namespace orrery::test {

/// These tests are the player's host, with no window, clock or sound device.
class FrameByFrameTest : public QObject {
    Q_OBJECT

    using Player = player::Player;
    using Milliseconds = std::chrono::milliseconds;

    std::unique_ptr<Player> start(const player::Options& options = {.level = "a"}) {
        return Player::start(player::BakedGame::open(project_.path("baked"), problems_).value(), options,
                             problems_);
    }

    static std::uint32_t ticks_of(Player& game) { return game.session().run().state().tick; }

    static void step(Player& game, int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            game.advance(Player::tick_length);
        }
    }

    static void tap(Player& game, std::uint16_t code) {
        game.handle(player::KeyEvent{code});
        game.handle(player::KeyEvent{.code = code, .is_down = false});
        step(game, 2);
    }

    /// Plays half a second, and gives the peak of its last frame of sound.
    static float listen(Player& game) {
        std::vector<float> samples(2 * player::mix_rate_hz / sim::ticks_per_second);
        for (int frame = 0; frame < 30; ++frame) {
            step(game, 1);
            game.mix_sound(samples);
        }
        return std::ranges::max(samples);
    }

    Scratch project_;
    Diagnostics problems_;

private Q_SLOTS:
    void initTestCase() {
        project_.write("orrery.yaml", "format: 1\nname: A\ncampaign: [{levels: [a]}]");
        project_.write("levels/a.yaml", orbit_level("{id: s, type: start, at: [200, 1800]}, "
                                                    "{id: g, type: planet, at: [1800, 900], goal: true}"));
        QCOMPARE(run_orrery({"bake", project_.path()}).exit_code, 0);
    }

    void the_same_time_gives_the_same_run_however_it_is_cut_into_frames() {
        constexpr int whole_ms = 2'000;
        std::set<std::uint32_t> hashes;
        for (const std::vector<int>& frames_ms :
             {std::vector{1}, {7}, {16, 17, 17}, {250}, {0, 3, 190, 41, 0, 9}}) {
            const std::unique_ptr<Player> game = start();
            game->handle(player::KeyEvent{player::keys::up});
            game->handle(player::KeyEvent{player::keys::right});
            for (int left_ms = whole_ms, frame = 0; left_ms > 0; ++frame) {
                const int frame_ms = std::min(left_ms, frames_ms[frame % frames_ms.size()]);
                game->advance(Milliseconds(frame_ms));
                left_ms -= frame_ms;
            }
            QCOMPARE(ticks_of(*game), 120U);
            hashes.insert(game->session().run().play().simulation().hash());
        }
        Flight flight(ProjectFiles{project_.path()}, "a");
        flight.hold({.turn = 127, .thrust = 127}, 120);
        QVERIFY(hashes == std::set{flight.simulation().hash()});
    }

    void the_game_does_not_race_after_a_stall_or_go_back_with_the_clock() {
        const std::unique_ptr<Player> game = start();
        game->advance(Milliseconds(5));
        game->advance(Player::Duration::max());
        QCOMPARE(ticks_of(*game), 16U);
        game->advance(Milliseconds(-1'000));
        step(*game, 1);
        QCOMPARE(ticks_of(*game), 17U);
    }

    void the_next_tick_comes_when_the_player_says() {
        const std::unique_ptr<Player> game = start();
        game->advance(Milliseconds(40));
        game->advance(game->time_to_next_tick() - Player::Duration(1));
        QCOMPARE(ticks_of(*game), 2U);
        game->advance(Player::Duration(1));
        QCOMPARE(ticks_of(*game), 3U);
    }

    void a_tap_waits_for_a_frame_with_a_tick_and_counts_once() {
        const std::unique_ptr<Player> game = start();
        game->handle(player::KeyEvent{player::keys::up});
        game->handle(player::KeyEvent{.code = player::keys::up, .is_down = false});
        game->advance(Milliseconds(1));
        game->advance(Milliseconds(50));
        const std::vector<pack::Input>& inputs = game->session().run().recording().inputs;
        QVERIFY(inputs.size() == 3 && inputs[0].thrust == 127 && inputs[1].thrust == 0);
    }

    void the_host_is_asked_for_the_full_screen_and_to_quit() {
        const std::unique_ptr<Player> game = start();
        QVERIFY(!game->requests().fullscreen);
        tap(*game, player::keys::f11);
        QVERIFY(game->requests().fullscreen && !game->requests().quit);
        tap(*game, player::keys::escape);
        QVERIFY(game->requests().quit);
    }

    void the_feedback_form_stops_the_game_takes_text_and_is_saved_at_the_end() {
        const Scratch folder;
        const std::unique_ptr<Player> game = start({.level = "a",
                                                    .feedback_file = folder.path("a.playtest"),
                                                    .host = {.calendar_time = [] { return 1'234'567; }}});
        step(*game, 10);
        QVERIFY(!game->requests().text_input);
        tap(*game, player::keys::f8);
        QVERIFY(game->requests().text_input && ticks_of(*game) == 10);
        game->handle(player::TextEvent{"Zoë"});
        game->finish();

        const pack::Recording kept =
            pack::read_playtest(read_bytes(folder.path("a.playtest")), Reporter(problems_, "")).value().at(0);
        QCOMPARE(kept.review.tester, "Zoë");
        QCOMPARE(kept.started_unix_s, 1'234'567U);
    }

    void the_engine_is_heard_until_the_feedback_form_opens() {
        const std::unique_ptr<Player> game = start();
        game->enable_sound();
        QCOMPARE(listen(*game), 0.0F);
        game->handle(player::KeyEvent{player::keys::up});
        QVERIFY(listen(*game) > 0.01F);
        game->handle(player::KeyEvent{player::keys::f8});
        QCOMPARE(listen(*game), 0.0F);
    }

    void the_save_goes_to_the_folder_that_the_host_gives() {
        const Scratch data;
        const player::Options options{
            .save = fs::path(), .host = {.user_folder = [&](const std::string& name) { return data.path(name); }}};
        const std::unique_ptr<Player> first = start(options);
        tap(*first, player::keys::f11);
        first->finish();
        QVERIFY(fs::exists(data.path(fmt::format("A-{:08x}/game.sav", name_hash("A")))));
        QVERIFY(start(options)->requests().fullscreen);

        const std::unique_ptr<Player> homeless = start({.save = fs::path()});
        VERIFY_CONTAINS(std::string(homeless->session().shell().notice()), "There is no folder for saved games");
    }
};

ORRERY_TEST(FrameByFrameTest)

} // namespace orrery::test

#include "frame_by_frame_test.moc"
