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

    void a_replay_of_format_1_still_wins() {
        const Json run = run_orrery({"replay", format_1(), format_1() / "first-light.replay", "--json"}).json();
        QVERIFY(run["outcome"] == "won" && run["ticks"] == 1050 && run["stale"] == false &&
                run["proves_win"] == true);
    }

    void each_run_of_a_release_ends_as_it_did_and_still_counts_data() {
        QTest::addColumn<std::string>("folder");
        QTest::newRow("format 1") << std::string("format-1/flights");
        QTest::newRow("caves, rules and overrides") << std::string("rules");
    }

    /// `endings.json` is what the release said of each.
    void each_run_of_a_release_ends_as_it_did_and_still_counts() {
        QFETCH(const std::string, folder);
        const fs::path project = source_folder() / "tests/frozen" / folder;
        const Json endings = Json::parse(read_text(project / "endings.json"));
        QCOMPARE(files_under(project / "replays").size(), endings.size());
        for (const auto& [name, ending] : endings.items()) {
            const Json run = run_orrery({"replay", project, project / "replays" / name, "--json"}).json();
            for (const auto& [key, value] : ending.items()) {
                QVERIFY2(run[key] == value, fmt::format("{}: {} is {}", name, key, run[key].dump()).c_str());
            }
        }
    }

    void the_runs_of_format_1_are_still_proofs_and_fill_the_balance_table() {
        const Scratch project;
        fs::copy(format_1() / "flights", project.path(), fs::copy_options::recursive);
        const Json solved = run_orrery({"solve", project.path(), "--direct", "--json"}).json();
        QCOMPARE(solved["levels"].size(), 3);
        for (const Json& level : solved["levels"]) {
            QVERIFY(level["direct"]["kept"] == true && level["ticks_simulated"] == 0);
        }
        const Json released = Json::parse(read_text(project.path("balance.json")));
        const Json levels = run_orrery({"balance", project.path(), "--quick", "--json"}).json()["levels"];
        QCOMPARE(levels.size(), released.size());
        for (std::size_t row = 0; row < released.size(); ++row) {
            for (const auto& [key, figure] : released[row].items()) {
                QCOMPARE(levels[row].at(key), figure);
            }
        }
    }

    void a_run_that_a_corrected_rule_touches_is_stale_and_no_proof() {
        for (const auto& [name, outcome] : {std::pair("thin-ridge", "crashed"), {"moon-crush", "unfinished"}}) {
            const fs::path project = format_1() / "corrected" / name;
            const Json run = run_orrery({"replay", project, project / "idle.replay", "--json"}).json();
            QCOMPARE(run["outcome"], outcome);
            QVERIFY(run["ok"] == true && run["stale"] == true && run["proves_win"] == false);
        }
    }

    /// The project's own names are those that later releases are likeliest to want.
    void own_names_of_format_1_bake_as_they_did() {
        const Scratch output;
        const fs::path project = format_1() / "own-names";
        QCOMPARE(run_orrery(
                     {"bake", project, "-q", "--json-levels", "-o", output.path(), "--cache", output.path("cache")})
                     .err,
                 "");
        const Json released = Json::parse(read_text(project / "level.json"));
        const Json level = Json::parse(read_text(output.path("desktop/levels/a.json")));
        for (const Json& change : Json::diff(released, level)) {
            QVERIFY2(change["op"] == "add", change.dump().c_str());
        }
        const Json facts = run_orrery({"info", output.path("desktop/levels/a.lvl"), "--json"}).json();
        QCOMPARE(facts["own_objects"], Json::parse(read_text(project / "own-objects.json")));
    }

    void a_saved_game_of_format_1_keeps_its_progress_and_its_options() {
        pack::SavedGame game;
        QCOMPARE(pack::open(read_bytes(format_1() / "full.sav"), game), pack::Fault::None);
        for (int round = 0; round < 2; ++round) {
            const pack::Progress& progress = game.progress;
            QVERIFY(progress.credits == 1'234 && progress.loadout[pack::System::Tank] == 3);
            QVERIFY(progress.next_level.hash == name_hash("land") && progress.next_stop.hash == name_hash("dock"));
            QCOMPARE(progress.record_count, 400);
            const pack::LevelRecord& last = progress.records[399];
            QVERIFY(last.level.hash == name_hash("399") && last.led_from == progress.number_of({name_hash("7")}));
            QVERIFY(last.led_from == 8 && last.best_ticks == 399'000 && last.is_won == 1 && last.bonus_bits == 21);
            const pack::Options& options = game.options;
            QVERIFY(options.effects_volume == 1 && options.voice_volume == 2 && options.is_fullscreen == 1 &&
                    options.vibrates == 0);
            QVERIFY(options.music.volume == 3 && options.music.limit == 9 && options.music.skips_first == 1);
            QVERIFY(options.bindings[0][0] == 100 && options.bindings[1][10] == 210 &&
                    options.track_order[127] == 128);

            Bytes padded = to_bytes(as_text(pack::write_save(game).bytes()));
            padded.resize(8'192, 0xFF);
            game = {};
            QCOMPARE(pack::open(padded, game), pack::Fault::None);
        }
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
            const Finished baked = bake_with(project, {"--pin"});
            QCOMPARE(baked.exit_code, 1);
            VERIFY_CONTAINS(baked.err, fmt::format("{}:1:9: error: the file is in format 2", path));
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
