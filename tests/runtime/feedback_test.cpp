#include "runtime/player/feedback_form.h"
#include "runtime/player/keys.h"
#include "tests/support/flying.h"
#include "tests/support/newer.h"
#include "tests/support/testing.h"

namespace orrery::test {

class FeedbackTest : public QObject {
    Q_OBJECT

    std::unique_ptr<player::Session> start(player::Options options) {
        options.level = "a";
        return player::Session::start(player::BakedGame::open(project_.path("baked"), problems_).value(), options,
                                      problems_);
    }

    static void fly(player::Session& session, int ticks, pack::Input input = {.turn = 9, .thrust = 127}) {
        for (; ticks > 0; --ticks) {
            session.tick({.flight = input});
        }
    }

    /// Each word is a key's name, or else text to type.
    static void enter(player::FeedbackForm& form, const std::vector<std::string>& words) {
        namespace keys = player::keys;
        const std::map<std::string, std::uint16_t> codes{
            {"F8", keys::f8},     {"Backspace", keys::backspace}, {"Return", keys::enter}, {"Escape", keys::escape},
            {"Down", keys::down}, {"Left", keys::left},           {"Right", keys::right}};
        for (const std::string& word : words) {
            if (codes.contains(word)) {
                form.handle(player::KeyEvent{codes.at(word)});
            } else {
                form.handle(player::TextEvent{word});
            }
        }
    }

    pack::Recording only_replay_in(const fs::path& folder) {
        return pack::read_recording(read_bytes(files_under(folder).at(0)), Reporter(problems_, "")).value();
    }

    Scratch project_;
    Diagnostics problems_;

private Q_SLOTS:
    void initTestCase() {
        project_.write("orrery.yaml", "format: 1\nname: A\n");
        project_.write(
            "levels/a.yaml",
            orbit_level(
                "{id: s, type: start, at: [200, 1800]}, {id: g, type: planet, at: [1800, 900], goal: true}"));
        QCOMPARE(run_orrery({"bake", project_.path()}).exit_code, 0);
    }

    void a_tester_with_only_the_game_sends_one_file_back() {
        const fs::path file = project_.path("replays/mine.playtest");
        for (const bool is_first_day : {true, false}) {
            const std::unique_ptr<player::Session> session = start({.feedback_file = file});
            player::FeedbackForm form(*session);
            fly(*session, 160);
            if (is_first_day) {
                enter(form, {"F8", "Zoëé", "Backspace", "Return", "1", "0", "Down", "Right", "Right", "Down",
                             "Down", "Down", "Left", "Down", "Too dark", "Return", "Escape"});
                const Point pinned = session->run().recording().review.notes.at(0).at;
                QVERIFY(!form.is_open() && pinned == session->run().path()[157]);
            } else {
                enter(form, {"F8", "6", "F8"});
            }
            fly(*session, 10);
            session->finish();
        }
        const Json grades = run_orrery({"grades", project_.path(), "--json"}).json()["grades"][0];
        QVERIFY(grades["tester"] == "Zoë" && grades["runs"] == 2 && grades["perception"] == 8 &&
                grades["learning"] == 2);
        VERIFY_CONTAINS(grades["notes"].dump(), "Too dark");
        QCOMPARE(run_orrery({"info", file, "--json"}).json()["runs"], 2);
    }

    void a_gamepad_alone_grades_a_run() {
        using namespace player::pad_buttons;
        const Scratch folder;
        const std::unique_ptr<player::Session> session = start({.feedback_file = folder.path("pad.playtest")});
        player::FeedbackForm form(*session);
        fly(*session, 160);
        QVERIFY(!form.handle(player::PadButtonEvent{.code = y}));
        session->tick({.held = {1U << static_cast<int>(shell::Button::Pause)}});
        for (const std::uint16_t code : {y, a, right, a, a, x, down, right, right}) {
            QVERIFY(form.handle(player::PadButtonEvent{.code = code}));
        }
        for (const int value : {20'000, 30'000, 0, 30'000}) {
            form.handle(player::PadAxisEvent{.value = static_cast<std::int16_t>(value)});
        }
        for (const std::uint16_t code : {a, a, a, a, left, down, left, a, b}) {
            form.handle(player::PadButtonEvent{.code = code});
        }
        const pack::Review& review = session->run().recording().review;
        QVERIFY(!form.is_open() && review.tester == "BA" && review.grades[0] == 4);
        const std::vector<Point>& path = session->run().path();
        QVERIFY((review.notes == std::vector<pack::Note>{{path[path.size() - 13], "This is fun."}}));
    }

    void a_newer_playtest_file_or_replay_is_refused_by_name_and_left_alone() {
        const Bytes playtest = from_next_version(pack::write_playtest({}));
        const fs::path file = project_.write("newer.playtest", playtest);
        const std::unique_ptr<player::Session> session = start({.feedback_file = file});
        fly(*session, 5);
        session->finish();
        QVERIFY(read_bytes(file) == playtest);
        VERIFY_CONTAINS(to_text(std::exchange(problems_, {})), "this playtest file is in a format that Orrery");

        QVERIFY(!start({.replay = project_.write("newer.replay", from_next_version(pack::write_recording({})))}));
        VERIFY_CONTAINS(to_text(std::exchange(problems_, {})), "this replay is in a format that Orrery");
    }

    void a_file_that_is_no_playtest_is_left_alone() {
        const fs::path file = project_.write("letter.txt", "Dear team");
        const std::unique_ptr<player::Session> session = start({.feedback_file = file});
        player::FeedbackForm form(*session);
        fly(*session, 5);
        enter(form, {"F8", "Down", "6", "Escape"});
        QVERIFY(form.is_open() && read_text(file) == "Dear team");
    }

    void a_run_from_elsewhere_with_a_loadout_replays_and_proves_nothing() {
        const Scratch runs;
        const std::unique_ptr<player::Session> session = start({.record_folder = runs.path(),
                                                                .from = pack::Place{to_point(1'800, 835)},
                                                                .loadout = pack::Loadout{{2}}});
        fly(*session, 200, {});
        session->finish();
        QCOMPARE(only_replay_in(runs.path()).header.start.loadout[pack::System::Engine], 2);
        const Json replayed =
            run_orrery({"replay", project_.path(), files_under(runs.path()).at(0), "--json"}).json();
        QVERIFY(replayed["outcome"] == "won" && replayed["proves_win"] == false && replayed["ok"] == true);
    }

    void a_replay_is_taken_over_at_any_tick() {
        const Scratch runs;
        const std::unique_ptr<player::Session> first = start({.record_folder = runs.path("first")});
        fly(*first, 200);
        first->finish();

        const std::unique_ptr<player::Session> second = start({.replay = files_under(runs.path("first")).at(0),
                                                               .record_folder = runs.path("second"),
                                                               .take_over_tick = 77});
        fly(*second, 30);
        QVERIFY(second->run().state().tick == 77 && second->run().state().craft.at == first->run().path()[77]);
        second->tick({.held = {1U << static_cast<int>(shell::Button::Confirm)}});
        fly(*second, 30, {.turn = -127});
        second->finish();

        const pack::Recording mixed = only_replay_in(runs.path("second"));
        QVERIFY(mixed.inputs.size() == 107 && mixed.inputs[76].turn == 9 && mixed.inputs[77].turn == -127 &&
                mixed.taken_over_tick == 77);
        QCOMPARE(run_orrery({"replay", project_.path(), files_under(runs.path("second")).at(0)}).exit_code, 0);
    }
};

ORRERY_TEST(FeedbackTest)

} // namespace orrery::test

#include "feedback_test.moc"
