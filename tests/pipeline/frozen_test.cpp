#include "formats/base/checksum.h"
#include "formats/pack/saved_game.h"
#include "tests/pipeline/projects.h"
#include "tests/support/newer.h"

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

    void a_playtest_file_of_format_1_keeps_its_grades_and_notes() {
        const Scratch project;
        fs::copy(format_1(), project.path(), fs::copy_options::recursive);
        project.write("replays/a.playtest", read_bytes(format_1() / "two-runs.playtest"));
        const Json grades = run_orrery({"grades", project.path(), "--json"}).json()["grades"][0];
        QVERIFY(grades["tester"] == "tester é" && grades["runs"] == 2 && grades["perception"] == 6);
        VERIFY_CONTAINS(grades["notes"].dump(), "A note");
    }

    void a_lock_of_format_1_keeps_its_places_and_ids() {
        const Scratch output;
        QCOMPARE(run_orrery({"bake", format_1() / "own-engine", "-q", "--target", "psx", "-o", output.path(),
                             "--cache", output.path("cache")})
                     .err,
                 "");
        const std::string header = read_text(output.path("psx/orrery.h"));
        VERIFY_CONTAINS(header, "#define ORRERY_TIM_MOON 0\n#define ORRERY_TIM_COMET 1");
        VERIFY_CONTAINS(header, "4, 322, 0, 4, 16, 352, 0,");
    }

    void a_newer_text_file_is_refused_by_name_and_left_untouched() {
        const std::string newer = "format: 2\nwarp: 9\n";
        for (const char* path : {"orrery.yaml", "levels/a.yaml", "prefabs/a.yaml", "orrery.lock"}) {
            const Scratch project;
            project.write("orrery.yaml", "format: 1\nname: A\npsx: {engine: own}");
            const fs::path file = project.write(path, newer);
            const fs::path base = project.write("base", "format: 2\n");
            const fs::path theirs = project.write("theirs", "format: 2\nweft: 1\n");
            for (const Finished& command :
                 {bake_with(project, {"--pin"}), run_orrery({"merge", base, file, theirs})}) {
                QCOMPARE(command.exit_code, 1);
                VERIFY_CONTAINS(command.err, fmt::format("{}:1:9: error: the file is in format 2", path));
            }
            QCOMPARE(read_text(file), newer);
        }
    }

    void a_newer_run_is_refused_by_name_and_left_untouched() {
        const Scratch project;
        fill(project);
        const fs::path replay = project.write("replays/a-direct.replay",
                                              from_next_version(read_bytes(format_1() / "first-light.replay")));
        const fs::path playtest =
            project.write("replays/a.playtest", from_next_version(read_bytes(format_1() / "two-runs.playtest")));
        const Tree before = tree_of(project.path("replays"));
        for (const Finished& command : {run_orrery({"info", replay}), run_orrery({"info", playtest}),
                                        run_orrery({"replay", project.path(), replay}),
                                        run_orrery({"solve", project.path(), "--keep", "--level", "a"})}) {
            QCOMPARE(command.exit_code, 1);
            VERIFY_CONTAINS(command.err, "is in a format that Orrery");
        }
        VERIFY_CONTAINS(run_orrery({"grades", project.path()}).err,
                        "a.playtest: warning: this playtest file is in a format");
        QVERIFY(std::ranges::includes(tree_of(project.path("replays")), before));
    }
};

ORRERY_TEST(FrozenTest)

} // namespace orrery::test

#include "frozen_test.moc"
