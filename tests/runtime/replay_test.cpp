#include "formats/baked/pack_writer.h"
#include "formats/baked/recording.h"
#include "runtime/sim/score.h"
#include "tests/support/flying.h"
#include "tests/support/testing.h"

namespace orrery::test {

class ReplayTest : public QObject {
    Q_OBJECT

    static std::string hash_of(Flight& flight) { return fmt::format("{:08x}", flight.simulation().hash()); }

    Scratch baked_;

private Q_SLOTS:
    void initTestCase() {
        QCOMPARE(run_orrery({"bake", sample_project(), "--target", "psx", "-q", "-o", baked_.path(), "--cache",
                             baked_.path("cache")})
                     .err,
                 "");
    }

    void each_sample_level_is_won_perfectly_and_replays_to_the_same_hash_on_the_r3000_data() {
        QTest::addColumn<QString>("id");
        for (const fs::path& path : files_under(sample_project() / "levels")) {
            QTest::newRow(path.stem().c_str()) << path.stem().c_str();
        }
    }

    void each_sample_level_is_won_perfectly_and_replays_to_the_same_hash_on_the_r3000() {
        QFETCH(QString, id);
        Flight flight(ProjectFiles{sample_project()}, id.toStdString());
        Problems problems;
        const Bytes kept = read_bytes(sample_project() / "replays" / (id.toStdString() + "-thorough.replay"));
        const pack::Recording kept_run = pack::read_recording(kept, problems.report).value();
        for (const pack::Input input : kept_run.inputs) {
            flight.hold(input, 1);
        }
        const sim::Score score = sim::score_of(flight.simulation().world());
        QCOMPARE(flight.state().outcome, sim::Outcome::Won);
        QVERIFY(score.is_earned[static_cast<std::size_t>(pack::Bonus::Perfect)]);

        const Scratch scratch;
        const Json result =
            run_orrery({"replay", sample_project(), scratch.write("run.replay", flight.replay()), "--json"}).json();
        QCOMPARE(result["outcome"], "won");
        QCOMPARE(result["ticks"], flight.state().tick);
        QCOMPARE(result["hash"], hash_of(flight));
        QCOMPARE(result["proves_win"], true);

        const Bytes level = read_bytes(baked_.path("psx/levels/" + id.toStdString() + ".lvl"));
        Bytes input;
        append_u32(input, level.size());
        append(input, level);
        append(input, flight.replay());
        const Finished console = run("qemu-mipsel", {ORRERY_R3000_REPLAYER}, as_text(input));
        QCOMPARE(console.exit_code, 0);
        QCOMPARE(read_u32(to_bytes(console.out), 0), flight.simulation().hash());
    }

    void the_console_build_is_mips_1() {
        VERIFY_CONTAINS(run("mipsel-linux-gnu-readelf", {"-h", ORRERY_R3000_REPLAYER}).out, "mips1");
    }

    void copying_the_memory_is_a_snapshot() {
        Flight flight(ProjectFiles{sample_project()}, "slingshot");
        const pack::Input input{.turn = 9, .thrust = 60, .buttons = pack::Input::fire_button};
        flight.hold(input, 200);
        const std::vector<std::uint32_t> snapshot = flight.memory();
        flight.hold(input, 300);
        const std::string first = hash_of(flight);
        std::ranges::copy(snapshot, flight.memory().begin());
        QVERIFY(hash_of(flight) != first);
        flight.hold(input, 300);
        QCOMPARE(hash_of(flight), first);
    }

    void stale_and_desynced_replays_are_told_apart() {
        const Scratch project;
        const auto write_level = [&](std::string_view planet) {
            project.write(
                "levels/level.yaml",
                orbit_level(fmt::format(
                    "{{id: s, type: start, at: [9, 9]}}, {{type: planet, at: [99, 99], goal: true, {}}}", planet)));
        };
        project.write("orrery.yaml", "format: 1\nname: A");
        write_level("id: p");
        Flight flight(ProjectFiles{project.path()}, "level");
        flight.hold({.turn = 5}, 50);
        const auto replay = [&](const Bytes& file) {
            return run_orrery({"replay", project.path(), project.write("run.replay", file), "--json"});
        };

        write_level("id: renamed, sprite: builtin/planet_gas");
        QCOMPARE(replay(flight.replay()).json()["stale"], false);
        QCOMPARE(replay(flight.replay()).json()["outcome"], "unfinished");

        const Bytes file = flight.replay();
        pack::ReplayView view;
        pack::open(file, view);
        std::vector<std::uint16_t> checks(view.checks.begin(), view.checks.end());
        checks[29] ^= 1;
        view.checks = checks;
        const Finished desynced = replay(pack::replay_writer(view).finish());
        QCOMPARE(desynced.exit_code, 1);
        QCOMPARE(desynced.json()["desync_tick"], 30);

        --view.header.rules_version;
        const Finished touched_by_a_new_rule = replay(pack::replay_writer(view).finish());
        QCOMPARE(touched_by_a_new_rule.exit_code, 0);
        QCOMPARE(touched_by_a_new_rule.json()["stale"], true);
        checks[29] ^= 1;
        QCOMPARE(replay(pack::replay_writer(view).finish()).json()["stale"], false);

        const fs::path level = project.path("levels/level.yaml");
        project.write("levels/level.yaml", read_text(level) + "\npar_time: 12.5\n");
        QCOMPARE(replay(file).json()["stale"], false);

        write_level("id: p, gravity: 41");
        const Finished stale = replay(file);
        QCOMPARE(stale.exit_code, 0);
        QCOMPARE(stale.json()["stale"], true);
        QCOMPARE(stale.json()["ticks"], 50);
    }
};

ORRERY_TEST(ReplayTest)

} // namespace orrery::test

#include "replay_test.moc"
