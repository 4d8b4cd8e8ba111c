#include "formats/platform/process.h"
#include "tests/pipeline/projects.h"

#include <QProcess>

#include <random>
#include <thread>

namespace orrery::test {

class FaultsTest : public QObject {
    Q_OBJECT

    /// Each version differs from the other in every level, and in which files it has. An own engine bakes quickly.
    static void write_version(const Scratch& project, int version) {
        fs::remove_all(project.path("levels"));
        project.write("orrery.yaml", "format: 1\nname: A\npsx: {engine: own}");
        project.write("sprites/dot.png", encode_png(Image({8 + 8 * version, 8}, Rgba::hex(0xFF0000))));
        for (int level = version; level < version + 4; ++level) {
            project.write(fmt::format("levels/{}.yaml", level),
                          playable(fmt::format("{{id: b, type: beacon, at: [{}, 50]}}", 50 + version)));
        }
    }

    static void start_bake(QProcess& process, const fs::path& project, const fs::path& home) {
        const auto word = [](const fs::path& path) { return QString::fromStdString(path.string()); };
        process.start(word(sibling_program("orrery")), {"bake", word(project), "-q", "--target", "psx", "-o",
                                                        word(home / "baked"), "--cache", word(home / "cache")});
    }

    static bool bakes(const fs::path& project, const fs::path& home) {
        QProcess process;
        start_bake(process, project, home);
        return process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit &&
               process.exitCode() == 0;
    }

    std::array<Scratch, 2> versions_;
    std::array<Tree, 2> outputs_;

private Q_SLOTS:
    void initTestCase() {
        for (const int version : {0, 1}) {
            const Scratch home;
            write_version(versions_[version], version);
            QVERIFY(bakes(versions_[version].path(), home.path()));
            outputs_[version] = tree_of(home.path("baked/psx"));
        }
    }

    void a_bake_killed_at_any_moment_leaves_the_old_output_or_the_new() {
        const Scratch home;
        QVERIFY(bakes(versions_[0].path(), home.path()));
        std::mt19937 random(1);
        // The window grows after a bake that was cut short and shrinks after one that was not, to suit any machine.
        double window_ms = 30;
        int current = 0;
        for (int kills = 0; kills < 200;) {
            QProcess process;
            start_bake(process, versions_[1 - current].path(), home.path());
            QVERIFY(process.waitForStarted(-1));
            std::this_thread::sleep_for(std::chrono::duration<double, std::milli>(
                std::uniform_real_distribution(0.3, 1.0)(random) * window_ms));
            process.kill();
            process.waitForFinished(-1);
            const bool was_killed = process.exitStatus() == QProcess::CrashExit;
            kills += was_killed ? 1 : 0;
            window_ms *= was_killed ? 1.03 : 0.9;

            const Tree left = tree_of(home.path("baked/psx"));
            QVERIFY(left == outputs_[1 - current] || (was_killed && left == outputs_[current]));
            if (left != outputs_[current]) {
                current = 1 - current;
                fs::remove_all(home.path("cache")); // So that the next ones are killed while they fill it.
            }
        }
        QVERIFY(bakes(versions_[1 - current].path(), home.path()));
        QVERIFY(tree_of(home.path("baked/psx")) == outputs_[1 - current]);
        QCOMPARE(tree_of(home.path("baked")).size(), outputs_[1 - current].size());
    }

    void a_bake_that_runs_out_of_room_says_so_and_leaves_the_old_output() {
        const Scratch home;
        QVERIFY(bakes(versions_[0].path(), home.path()));
        for (const int blocks : {0, 1, 4}) {
            const Finished full =
                run("sh", {"-c", fmt::format(R"(trap "" XFSZ; ulimit -f {}; exec "$@")", blocks), "sh",
                           sibling_program("orrery"), "bake", versions_[1].path(), "--target", "psx", "-o",
                           home.path("baked"), "--cache", home.path("cache")});
            QCOMPARE(full.exit_code, 1);
            VERIFY_CONTAINS(full.err, "cannot write the output");
            QVERIFY(tree_of(home.path("baked/psx")) == outputs_[0]);
        }
        QVERIFY(bakes(versions_[1].path(), home.path()));
        QVERIFY(tree_of(home.path("baked/psx")) == outputs_[1]);
    }

    void two_programs_that_bake_into_one_folder_never_mix_their_files() {
        const Scratch home;
        for (int round = 0; round < 10; ++round) {
            std::array<QProcess, 2> processes;
            start_bake(processes[0], versions_[round % 2].path(), home.path());
            start_bake(processes[1], versions_[1 - round % 2].path(), home.path());
            for (QProcess& process : processes) {
                process.waitForFinished(-1);
                QVERIFY(process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0);
            }
            QCOMPARE(std::ranges::count(outputs_, tree_of(home.path("baked/psx"))), 1);
        }
    }

    void nothing_is_read_or_written_through_a_link_out_of_the_project() {
        const Scratch project;
        const Scratch outside;
        fill(project);
        outside.write("a.yaml", playable());
        outside.write("a-direct.replay", "not Orrery's");
        const Tree before = tree_of(outside.path());
        const auto refuses = [&](const fs::path& link, const fs::path& target, std::vector<std::string> command) {
            fs::create_symlink(outside.path(target), project.path(link));
            command.push_back(project.path());
            VERIFY_CONTAINS(run_orrery(command).err, "this is a link to a place outside the project");
            QVERIFY(tree_of(outside.path()) == before);
            fs::remove(project.path(link));
        };
        refuses("prefabs", "", {"check"});
        refuses("orrery.lock", "a.yaml", {"bake", "--pin", "--level", "a"});
        refuses("replays", "", {"solve", "--keep", "--level", "a"});
        fs::create_symlink(outside.path(), project.path("replays"));
        VERIFY_CONTAINS(run_orrery({"solve", "--keep", project.path()}).err, project.path("replays").string());
        fs::remove(project.path("replays"));
        fs::create_directory(project.path("replays"));
        refuses("replays/a-direct.replay", "a-direct.replay", {"solve", "--keep", "--level", "a"});
    }
};

ORRERY_TEST(FaultsTest)

} // namespace orrery::test

#include "faults_test.moc"
