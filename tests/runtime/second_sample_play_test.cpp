#include "formats/baked/recording.h"
#include "tests/runtime/scripted_player.h"

namespace orrery::test {

class SecondSamplePlayTest : public QObject {
    Q_OBJECT

    using enum shell::ScreenId;

    static void fly(ScriptedPlayer& player, const fs::path& replay) {
        const Problems problems;
        const pack::Recording run = pack::read_recording(read_bytes(replay), problems.report).value();
        shell::Input input;
        input.held.add(shell::Button::Confirm); // Leaves the card.
        player->tick(input);
        for (const pack::Input& controls : run.inputs) {
            input = {};
            input.flight = controls;
            player->tick(input);
        }
    }

private Q_SLOTS:
    void it_is_played_from_its_title_to_its_ending() {
        const fs::path sample = source_folder() / "samples/full-fathom";
        const Scratch out;
        QCOMPARE(run_orrery({"bake", "-q", sample, "-o", out.path("baked"), "--cache", out.path("cache")}).err, "");
        ScriptedPlayer player(out);
        player.choose();
        for (const std::string level :
             {"shallows", "little-bell", "smugglers-door", "tide-race", "stinging-garden", "belfry"}) {
            QCOMPARE(player.screen() == Story ? player.wait() : player.screen(), Card);
            QCOMPARE(player->level().id, level);
            fly(player, sample / "replays" / (level + "-thorough.replay"));
            QCOMPARE(player.wait(), Results);
            player.press(shell::Button::Confirm, 2);
        }
        QCOMPARE(player.screen(), Story);
        QCOMPARE(player.wait(), Ending);
        QCOMPARE(player.progress().credits, 6 * 60); // Every bonus.
    }
};

ORRERY_TEST(SecondSamplePlayTest)

} // namespace orrery::test

#include "second_sample_play_test.moc"
