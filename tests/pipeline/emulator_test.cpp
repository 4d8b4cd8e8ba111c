#include "formats/baked/recording.h"
#include "formats/platform/process.h"
#include "pipeline/bake/bake.h"
#include "pipeline/playtest/emulator/headless.h"
#include "tests/pipeline/projects.h"

namespace orrery::test {

class EmulatorTest : public QObject {
    Q_OBJECT

    Scratch sample_;

    Finished replay(const std::string& name, std::vector<std::string> environment = {}) const {
        environment.insert(environment.end(), {sibling_program("orrery"), "replay", sample_.path(),
                                               sample_.path("replays") / name, "--console", "--json"});
        return run("env", environment);
    }

    /// A shell script in mednafen's place.
    std::string stand_in(std::string_view script) const {
        const fs::path path = sample_.write("stand-in", fmt::format("#!/bin/sh\n{}\n", script));
        fs::permissions(path, fs::perms::owner_all);
        return "ORRERY_MEDNAFEN=" + path.string();
    }

private Q_SLOTS:
    void initTestCase() {
        for (const fs::directory_entry& entry : fs::directory_iterator(sample_project())) {
            if (const fs::path name = entry.path().filename(); name != ".orrery" && name != "baked") {
                fs::copy(entry.path(), sample_.path(name), fs::copy_options::recursive);
            }
        }
    }

    void a_replay_of_each_kind_ends_in_the_desktops_hash_within_its_budgets() {
        const Json budgets = run_orrery({"check", sample_.path(), "--target", "psx", "--json"}).json()["budgets"];
        for (const std::string level : {"the-snuffer", "bone-dunes"}) {
            const std::string name = level + "-direct.replay";
            const Finished console = replay(name);
            QCOMPARE(console.err, "");
            const Json desktop =
                run_orrery({"replay", sample_.path(), sample_.path("replays") / name, "--json"}).json();
            for (const char* key : {"hash", "ticks", "outcome"}) {
                QCOMPARE(console.json()[key], desktop[key]);
            }
            // The emulator counts cycles, so none of this depends on the host's speed.
            const double worst = console.json()["worst_frame_cycles"];
            QVERIFY(console.json()["mean_frame_cycles"] < worst && worst <= budgets[level]["frame"]["limit"]);
            VERIFY_NEAR(budgets[level]["frame"]["used"].get<double>(), worst, worst / 4);
            QCOMPARE(console.json()["refused_packets"], 0);
            const auto replay_bytes = static_cast<double>(fs::file_size(sample_.path("replays") / name));
            const double spare_bytes = budgets[level]["ram"]["used"].get<double>() + replay_bytes -
                                       console.json()["ram_bytes"].get<double>();
            QVERIFY(spare_bytes >= 0 && spare_bytes < 16'384);
        }
    }

    void what_goes_wrong_on_the_console_is_an_error() {
        const std::map<std::string, std::string> complaints{
            {"echo ORRERY DONE outcome=1 ticks=9 hash=0000abcd worst_frame_cycles=2 worst_frame_tick=1 "
             "mean_frame_cycles=1 most_packet_bytes=4 refused_packets=0 ram_bytes=8",
             "the console ends in the hash 0000abcd after 9 ticks"},
            {"echo ORRERY FAULT at 80010000; exec sleep 600", "ORRERY FAULT at 80010000"},
            {"echo no such module", "the emulator ended before the replay did, saying: no such module"}};
        for (const auto& [script, complaint] : complaints) {
            const Finished finished = replay("first-light-direct.replay", {stand_in(script)});
            QCOMPARE(finished.exit_code, 1);
            VERIFY_CONTAINS(finished.err, complaint);
        }
        VERIFY_CONTAINS(replay("first-light-direct.replay", {"ORRERY_MEDNAFEN=absent"}).err,
                        "apt install mednafen");
    }

    void a_recording_has_pictures_and_sound() {
        const Problems problems;
        pack::Recording start =
            pack::read_recording(read_bytes(sample_.path("replays/first-light-direct.replay")), problems.report)
                .value();
        start.inputs.resize(60);
        start.checks.resize(60);
        const Scratch out;
        const ProjectFiles files(sample_.path());
        QVERIFY(bake(files, {.targets = {Target::Psx},
                             .levels = {start.level_id},
                             .output = out.path(),
                             .cache = default_cache_folder(files),
                             .disc = {.replay = pack::write_recording(start), .has_music = false}})
                    .succeeded());
        const HeadlessRun recorded{
            .game = out.path("psx/game.cue"), .movie = out.path("run.mov"), .sound = out.path("run.wav")};
        VERIFY_CONTAINS(run_headless(recorded, problems.report).value().closing_line, " ticks=60 ");
        VERIFY_CONTAINS(run("ffprobe", {recorded.movie}).err, "Video: png");
        QVERIFY(std::ranges::max(decode_audio(read_bytes(recorded.sound), problems.report).value().samples) >
                0.01F);
    }

    void a_run_with_no_closing_line_is_stopped() {
        const Problems problems;
        const HeadlessRun idle{.game = sibling_program("orrery-psx.exe"),
                               .closing_lines = {"never"},
                               .time = std::chrono::milliseconds(300)};
        QVERIFY(run_headless(idle, problems.report).value().is_timed_out);
    }

    void play_hands_the_disc_to_the_chosen_emulator() {
        const Scratch project;
        fill(project);
        const auto play = [&](const std::string& emulator, const std::string& level = "a") {
            return run_orrery({"play", project.path(), "--level", level, "--console", "--emulator", emulator});
        };
        VERIFY_CONTAINS(play("cat").out, "TRACK 01 MODE2/2352");
        const fs::path cue = fs::canonical(project.path(".orrery/play/psx/game.cue"));
        QCOMPARE(play("echo \"--disc  {}\" last").out, fmt::format("--disc  {} last\n", cue.string()));
        VERIFY_CONTAINS(play("absent -x").err, "the emulator 'absent' is not installed");

        project.write("levels/b.yaml", playable() + "\ntargets: [desktop]\n");
        VERIFY_CONTAINS(play("cat", "b").err, "b.yaml:1:1: error: the level's 'targets' keeps it off the console");
        QCOMPARE(run_orrery({"play", project.path(), "--emulator", "cat"}).exit_code, 2);
    }
};

ORRERY_TEST(EmulatorTest)

} // namespace orrery::test

#include "emulator_test.moc"
