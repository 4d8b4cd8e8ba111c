#include "formats/base/checksum.h"
#include "formats/pack/saved_game.h"
#include "tests/support/testing.h"

namespace orrery::test {

class FrozenTest : public QObject {
    Q_OBJECT

    /// Files as users stored them with a release. They are never changed, and every later release must open them.
    static fs::path format_1() { return source_folder() / "tests/frozen/format-1"; }

private Q_SLOTS:
    void a_project_of_format_1_has_no_problems() {
        QCOMPARE(run_orrery({"check", format_1(), "--target", "all"}).err, "");
    }

    void a_replay_of_format_1_opens_and_still_wins_unless_the_rules_have_changed() {
        QCOMPARE(run_orrery({"info", format_1() / "first-light.replay", "--json"}).json()["ticks"], 1050);
        const Json run = run_orrery({"replay", format_1(), format_1() / "first-light.replay", "--json"}).json();
        QCOMPARE(run["ok"], true);
        QVERIFY(run["stale"] == true || run["outcome"] == "won");
    }

    void a_saved_game_of_format_1_keeps_its_progress() {
        pack::SavedGame game;
        QCOMPARE(pack::open(read_bytes(format_1() / "game.sav"), game), pack::Fault::None);
        QCOMPARE(game.progress.credits, 200);
        QCOMPARE(game.progress.next_level, name_hash("slingshot"));
        QVERIFY(game.progress.records[0].level == name_hash("first-light") && game.progress.records[0].is_won == 1);
    }
};

ORRERY_TEST(FrozenTest)

} // namespace orrery::test

#include "frozen_test.moc"
