#include "formats/gettext/po_file.h"
#include "tests/support/testing.h"

namespace orrery::test {

class SecondSampleTest : public QObject {
    Q_OBJECT

    Scratch copy_;

private Q_SLOTS:
    void initTestCase() { QCOMPARE(run_orrery({"new", copy_.path(), "--from", "full-fathom"}).err, ""); }

    void an_unknown_sample_is_refused_with_the_known_ones() {
        const Finished refused = run_orrery({"new", copy_.path("other"), "--from", "fathom"});
        QVERIFY(refused.exit_code > 0 && !fs::exists(copy_.path("other")));
        VERIFY_CONTAINS(refused.err, "lantern-road,full-fathom");
    }

    void it_has_no_warning_and_fits_the_console() {
        const Finished checked = run_orrery({"check", copy_.path(), "--strict", "--target", "all", "--json"});
        QVERIFY2(checked.exit_code == 0, checked.out.c_str());
        const Json budgets = checked.json()["budgets"];
        for (const fs::path& level : files_under(copy_.path("levels"))) {
            for (const char* budget : {"vram", "ram", "frame"}) {
                const Json& figures = budgets.at(level.stem().string()).at(budget);
                QVERIFY(figures.at("used") <= figures.at("limit"));
            }
        }
    }

    void each_kept_replay_wins_and_the_thorough_ones_fetch_every_pearl() {
        const std::vector<fs::path> replays = files_under(copy_.path("replays"));
        QCOMPARE(replays.size(), 12U);
        for (const fs::path& replay : replays) {
            const Finished run = run_orrery({"replay", copy_.path(), replay, "--json"});
            QCOMPARE(run.err, "");
            QCOMPARE(run.json()["outcome"], "won");
            if (replay.string().ends_with("-thorough.replay")) {
                QCOMPARE(run.json()["bonuses"]["Pearl diver"], true);
            }
        }
    }

    void the_console_wins_the_busiest_level_within_its_frame() {
        const Finished run = run_orrery(
            {"replay", copy_.path(), copy_.path("replays/tide-race-direct.replay"), "--console", "--json"});
        QVERIFY2(run.exit_code == 0, run.err.c_str());
        constexpr int frame_cycles = 566'120;
        QVERIFY(run.json()["worst_frame_cycles"] <= frame_cycles);
        QCOMPARE(run.json()["refused_packets"], 0);
    }

    /// The file is not updated first, so a new built-in word does not fail this.
    void all_of_its_french_is_filled_in() {
        const Problems problems;
        const po::File french = po::read(read_text(copy_.path("translations/fr.po")), problems.report).value();
        QVERIFY(french.entries.size() > 300);
        for (const po::Entry& entry : french.entries) {
            QVERIFY2(!entry.translations.at(0).empty(), entry.id.c_str());
        }
    }
};

ORRERY_TEST(SecondSampleTest)

} // namespace orrery::test

#include "second_sample_test.moc"
