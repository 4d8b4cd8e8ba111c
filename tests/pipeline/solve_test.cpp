#include "formats/baked/recording.h"
#include "pipeline/playtest/runs/run_files.h"
#include "tests/pipeline/projects.h"
#include "tests/support/pictures.h"
#include "tests/support/random_courses.h"

namespace orrery::test {

class SolveTest : public QObject {
    Q_OBJECT

    static Finished solve(const fs::path& project, std::vector<std::string> options = {}) {
        options.insert(options.begin(), {"solve", project, "--json"});
        return run_orrery(options);
    }

    static Json confirmed(const fs::path& project, const Json& replay) {
        return run_orrery({"replay", project, replay.get<std::string>(), "--json"}).json();
    }

    /// A ring of planets round the goal, with a gap of so many of them on the far side.
    static std::string walled_goal(int gap) {
        std::string objects =
            "{id: s, type: start, at: [200, 1000]}, {id: g, type: planet, at: [1200, 1000], goal: true}";
        for (int stone = gap; stone < 24; ++stone) {
            const double angle = glm::radians(15.0 * stone);
            objects += fmt::format(", {{id: w{}, type: planet, radius: 60, gravity: 2, at: [{:.0f}, {:.0f}]}}",
                                   stone, 1'200 + 400 * std::cos(angle), 1'000 + 400 * std::sin(angle));
        }
        return orbit_level(objects);
    }

private Q_SLOTS:
    void every_sample_level_is_proved_by_its_kept_replays_with_no_search() {
        const Scratch output;
        const Finished solved = solve(sample_project(), {"-o", output.path()});
        QVERIFY2(solved.exit_code == 0 && solved.json()["problems"].empty(), solved.err.c_str());
        const Json levels = solved.json()["levels"];
        QCOMPARE(levels.size(), files_under(sample_project() / "levels").size());
        for (const Json& level : levels) {
            QCOMPARE(level["ticks_simulated"], 0);
            QCOMPARE(level["thorough"]["bonuses"]["perfect"], true);
        }
        QVERIFY2(tree_of(output.path()) == tree_of(sample_project() / "replays"),
                 "Run: orrery solve samples/campaign --keep");
    }

    void with_no_gun_the_thorough_route_passes_the_enemies_by() {
        const Scratch project;
        project.write("orrery.yaml", "format: 1\nname: A\ngun: false");
        project.write("levels/a.yaml",
                      playable("{id: e, type: enemy, at: [1900, 100]}, {id: b, type: beacon, at: [200, 1500]}"));
        const Finished solved = solve(project.path());
        QCOMPARE(solved.exit_code, 0);
        QCOMPARE(solved.json()["levels"][0]["thorough"]["bonuses"]["beacons"], true);
    }

    void it_finds_both_routes_data() {
        QTest::addColumn<std::string>("level");
        for (const unsigned seed : {1, 2, 3}) {
            QTest::addRow("random %u", seed) << random_course(seed);
        }
        QTest::newRow("round a wall") << walled_goal(2);
        QTest::newRow("a chain of locks")
            << playable("{id: door, type: trigger, at: [1500, 200], release: [guard]}, {id: guard, type: enemy, "
                        "at: [300, 1500]}, "
                        "{id: lock, type: trigger, at: [1, 1], when: kill, target: guard, opens_goal: true}");
        QTest::newRow("a late enemy") << playable("{id: late, type: trigger, at: [1, 1], when: time, time: 20, "
                                                  "release: [e]}, {id: e, type: enemy, at: [1500, 400]}");
        QTest::newRow("a moving goal") << orbit_level(
            "{id: s, type: start, at: [99, 99]}, {id: sun, type: planet, at: [1000, 1000], radius: 90}, "
            "{id: g, type: planet, at: [1400, 1000], orbits: sun, period: 25, goal: true}");
        QTest::newRow("a boss in the air")
            << surface_level("{id: s, type: start, at: [2000, 2000], altitude: 900}, {id: g, type: gate, at: "
                             "[9000, 9000], altitude: 300}, "
                             "{id: b, type: beacon, at: [2200, 2300], altitude: 1500}, {id: e, type: enemy, kind: "
                             "boss, at: [7000, 4000], altitude: 900}");
    }

    void it_finds_both_routes() {
        QFETCH(std::string, level);
        const Scratch project;
        project.write("orrery.yaml", "format: 1\nname: A");
        project.write("levels/a.yaml", level);
        const Finished solved = solve(project.path());
        QVERIFY2(solved.exit_code == 0 && solved.json()["problems"].empty(), solved.err.c_str());
        const Json found = solved.json()["levels"][0];
        const Json direct = confirmed(project.path(), found["replay"]);
        QVERIFY(found["solved"] == true && direct["proves_win"] == true && direct["stale"] == false &&
                direct["ok"] == true);
        QCOMPARE(found["seconds"].get<double>(), direct["ticks"].get<double>() / 60);
        QCOMPARE(confirmed(project.path(), found["thorough"]["replay"])["bonuses"]["perfect"], true);
    }

    void it_climbs_over_a_ridge() {
        const Scratch project;
        project.write("orrery.yaml", "format: 1\nname: A");
        project.write("terrain/ridge.png", heightmap_png({65, 65}, [](int x, int /*y*/) {
                          return std::max(0, 65'535 - 9'000 * std::abs(x - 32));
                      }));
        project.write("levels/a.yaml",
                      surface_level("{id: t, type: terrain, heightmap: ridge, at: [10000, 10000], size: [20000, "
                                    "20000], heights: [0, 1500]}, "
                                    "{id: s, type: start, at: [5000, 10000], altitude: 200, heading: 90}, {id: g, "
                                    "type: gate, at: [14000, 10000], altitude: 200}"));
        QCOMPARE(solve(project.path(), {"--direct"}).exit_code, 0);
    }

    void the_number_of_jobs_changes_no_byte() {
        const Scratch project;
        fill(project);
        project.write("levels/b.yaml", random_course(7));
        for (const char* jobs : {"1", "3"}) {
            QCOMPARE(solve(project.path(), {"--jobs", jobs, "-o", project.path(jobs)}).exit_code, 0);
        }
        QVERIFY(tree_of(project.path("1")).size() == 4 && tree_of(project.path("1")) == tree_of(project.path("3")));
    }

    void with_no_win_it_says_how_far_it_got_and_goes_on() {
        const Scratch project;
        fill(project);
        project.write("levels/a.yaml", walled_goal(0));
        const Finished solved = solve(project.path(), {"--effort", "0.5", "--direct"});
        QCOMPARE(solved.exit_code, 1);
        for (const char* part :
             {"a.yaml: error: no winning run was found", " px of the goal", "effort of 0.5 was used up"}) {
            VERIFY_CONTAINS(solved.err, part);
        }
        const Json levels = solved.json()["levels"];
        QVERIFY(levels[0]["solved"] == false && levels[0]["replay"].is_null() && levels[1]["solved"] == true);
        QVERIFY(levels[0]["ticks_simulated"] < 520'000 && solved.err.find("impossible") == std::string::npos);
    }

    void a_kept_replay_counts_for_as_long_as_it_wins() {
        const Scratch project;
        fill(project);
        const auto searches = [&](const std::vector<std::string>& options = {"--level", "a"}) {
            return solve(project.path(), options).json()["levels"][0]["ticks_simulated"] > 0;
        };
        QVERIFY(searches({"--keep", "--loadout", "Engine = 2"}));
        QVERIFY(searches({"--keep"})); // A better ship proves nothing of this one.
        QVERIFY(!searches());
        project.write("levels/a.yaml", playable() + "par_time: 99\n");
        QVERIFY(!searches());
        project.write("levels/a.yaml", playable("{id: rock, type: planet, at: [450, 450], radius: 120}"));
        QVERIFY(searches());
    }

    void neither_a_kept_thorough_run_nor_a_better_ship_replaces_the_direct_route() {
        const Scratch project;
        fill(project);
        const Json first = solve(project.path(), {"--level", "b"}).json()["levels"][0];
        project.write("replays/kept.replay", read_bytes(first["thorough"]["replay"].get<std::string>()));
        solve(project.path(), {"--level", "b", "--loadout", "engine=5", "--search"});
        const Json second = solve(project.path(), {"--level", "b"}).json()["levels"][0];
        QVERIFY(second["ticks_simulated"] == 0 && second["seconds"] == first["seconds"] &&
                first["seconds"] < first["thorough"]["seconds"]);
    }

    void a_desynced_replay_is_an_error_that_names_its_tick() {
        const Scratch project;
        fill(project);
        solve(project.path(), {"--keep", "--level", "a", "--direct"});
        Problems problems;
        pack::Recording run = read_runs(project.path("replays/a-direct.replay"), problems.report).value().front();
        run.checks[41] ^= 1;
        project.write("replays/a-direct.replay", pack::write_recording(run));
        const Finished solved = solve(project.path(), {"--level", "a", "--direct"});
        QCOMPARE(solved.exit_code, 1);
        VERIFY_CONTAINS(solved.err, "a-direct.replay: error: the replay desynced at tick 42");
    }

    void wrong_calls_are_named() {
        const Scratch project;
        fill(project);
        VERIFY_CONTAINS(solve(project.path(), {"--level", "c"}).err, "no level 'c'");
        const Finished misspelt = solve(project.path(), {"--loadout", "engin=1"});
        QCOMPARE(misspelt.exit_code, 2);
        VERIFY_CONTAINS(misspelt.err, "did you mean 'engine'?");
    }
};

ORRERY_TEST(SolveTest)

} // namespace orrery::test

#include "solve_test.moc"
