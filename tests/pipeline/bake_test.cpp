#include "formats/media/png.h"
#include "runtime/sim/ground.h"
#include "tests/pipeline/projects.h"
#include "tests/support/flying.h"
#include "tests/support/pictures.h"
#include "tests/support/testing.h"

#include <QStringEncoder>

#include <thread>

namespace orrery::test {

class BakeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void a_project_file_that_cannot_be_read_is_the_only_problem_that_is_reported() {
        const Scratch project;
        project.write("orrery.yaml", "format: 1\nname: A\ntypes: [{id: crate}\n");
        project.write("levels/a.yaml", playable("{id: x, type: crate, at: [50, 60]}"));
        const Json problems = run_orrery({"check", project.path(), "--json"}).json()["problems"];
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(fs::path(problems[0]["file"].get<std::string>()).filename(), "orrery.yaml");
    }

    void a_new_project_and_the_sample_have_no_problems() {
        const Scratch scratch;
        const fs::path folder = scratch.path("My: \"game\" é");
        QCOMPARE(run_orrery({"new", folder}).exit_code, 0);
        QVERIFY(fs::exists(folder / ".gitignore") && fs::exists(folder / ".gitattributes"));
        QCOMPARE(run_orrery({"info", folder / "orrery.yaml", "--json"}).json()["name"], "My: \"game\" é");
        const Tree before = tree_of(folder);
        for (const fs::path& project : {folder, sample_project()}) {
            const Finished check = run_orrery({"check", project, "--target", "all"});
            QCOMPARE(check.err, "");
            QCOMPARE(check.exit_code, 0);
        }
        QCOMPARE(run_orrery({"new", folder}).exit_code, 1);
        QVERIFY(tree_of(folder) == before);
        Flight flight(ProjectFiles{folder}, "first-flight");
        flight.follow(flight.grand_tour());
        QCOMPARE(flight.state().outcome, sim::Outcome::Won);
    }

    void a_copy_of_the_sample_ignores_what_a_new_project_does() {
        const Scratch scratch;
        QCOMPARE(run_orrery({"new", scratch.path("new")}).exit_code, 0);
        QCOMPARE(run_orrery({"new", scratch.path("copy"), "--sample"}).exit_code, 0);
        QCOMPARE(read_text(scratch.path("copy/.gitignore")), read_text(scratch.path("new/.gitignore")));
    }

    void the_output_depends_only_on_what_the_sources_mean() {
        const Scratch clean;
        const Scratch messy;
        fill(clean);
        fill(messy);
        clean.write("levels/b.yaml",
                    playable("{id: x, type: beacon, at: [50, 60]}, {id: y, type: beacon, at: [50, 60], reach: 9}"));
        const QString respelled = "# Café\r\nobjects:\r\n- {type: beacon, id: one, reach: '9.0', at: [50, "
                                  "060]}\r\n- {id: z, at: [900, 900], type: planet, goal: yes, radius: 48}\r\n"
                                  "- {id: two, type: beacon, at: [5e1, 60], custom: 1}\r\n- id: s\r\n  type: "
                                  "start\r\n  at: [9, 9]\r\nsize: [2048, 2048]\r\nkind: orbit\r\nformat: 1";
        fs::remove(messy.path("levels/b.yaml"));
        messy.write("levels/b.YML", QByteArray(QStringEncoder(QStringConverter::Utf16LE,
                                                              QStringConverter::Flag::WriteBom)(respelled))
                                        .toStdString());
        messy.write("orrery.yaml", "\xEF\xBB\xBF{format: 1, name: 'A'}");
        for (const char* stray : {"levels/.DS_Store", "levels/a.yaml~", "levels/a.yaml.bak", "sprites/Thumbs.db"}) {
            messy.write(stray, "junk");
        }
        QCOMPARE(bake_with(clean, {"--target", "all"}).err, "");
        QCOMPARE(bake_with(messy, {"--target", "all", "--jobs", "1"}).err, "");
        QVERIFY(tree_of(clean.path("baked")) == tree_of(messy.path("baked")));
        QVERIFY(read_bytes(clean.path("baked/desktop/levels/b.lvl")) ==
                read_bytes(clean.path("baked/psx/levels/b.lvl")));
    }

    void only_what_changed_is_redone_and_a_damaged_cache_does_no_harm() {
        const Scratch project;
        fill(project);
        QCOMPARE(bake_with(project).json()["cached_steps"], 0);
        const Tree first = tree_of(project.path("baked"));
        const Json again = bake_with(project).json();
        QCOMPARE(again["cached_steps"], again["steps"]);
        QVERIFY(tree_of(project.path("baked")) == first);

        const fs::file_time_type time = fs::last_write_time(project.path("levels/a.yaml"));
        fs::last_write_time(project.write("levels/a.yaml", playable("{id: far, type: beacon, at: [-5, 1]}")), time);
        QCOMPARE(bake_with(project).json()["cached_steps"], again["steps"].get<int>() - 1);
        VERIFY_CONTAINS(bake_with(project).err, "'far' is outside the level");

        fill(project);
        for (const fs::path& entry : files_under(project.path(".orrery/cache"))) {
            Bytes bytes = read_bytes(entry);
            bytes.back() ^= 1;
            project.write(entry, bytes);
        }
        QCOMPARE(bake_with(project).json()["cached_steps"], 0);
        QVERIFY(tree_of(project.path("baked")) == first);
    }

    void a_failed_bake_leaves_the_last_good_one() {
        const Scratch project;
        fill(project);
        bake_with(project);
        const Tree good = tree_of(project.path("baked"));
        project.write("levels/a.yaml", playable("{id: new, type: beacon, at: [5, 5]}"));
        project.write("levels/b.yaml", "kind: [");
        QCOMPARE(bake_with(project).exit_code, 1);
        QVERIFY(tree_of(project.path("baked")) == good);
    }

    void a_bake_deletes_only_what_it_wrote() {
        const Scratch project;
        fill(project);
        project.write("baked/desktop/levels/mine.txt", "mine");
        bake_with(project);
        fs::remove(project.path("levels/b.yaml"));
        bake_with(project);
        QVERIFY(!fs::exists(project.path("baked/desktop/levels/b.lvl")));
        QCOMPARE(read_text(project.path("baked/desktop/levels/mine.txt")), "mine");
    }

    void a_bake_replaces_only_what_it_wrote() {
        const Scratch project;
        fill(project);
        for (const char* name :
             {"baked/desktop/manifest.json", "baked/desktop/sprites.png", "baked/desktop/game.pak"}) {
            const fs::path mine = project.write(name, "mine");
            VERIFY_CONTAINS(bake_with(project).err, "this file is in the way");
            QCOMPARE(read_text(mine), "mine");
            fs::remove(mine);
        }
        QCOMPARE(bake_with(project).exit_code, 0);
        project.write("baked/desktop/manifest.json", "damaged");
        QCOMPARE(bake_with(project).exit_code, 0);
        QCOMPARE(bake_with(project, {"-o", project.path("sprites/out")}).exit_code, 1);
        QCOMPARE(bake_with(project, {"--level", ""}).exit_code, 2);
    }

    void one_level_at_a_time_adds_up_to_a_full_bake() {
        const Scratch project;
        fill(project);
        bake_with(project, {"-o", project.path("full")});
        bake_with(project, {"--level", "a"});
        QVERIFY(!fs::exists(project.path("baked/desktop/levels/b.lvl")));
        project.write("levels/a.yaml", "broken");
        QCOMPARE(bake_with(project, {"--level", "b"}).exit_code, 0);
        QVERIFY(tree_of(project.path("baked")) == tree_of(project.path("full")));
        VERIFY_CONTAINS(bake_with(project, {"--level", "c"}).err, "there is no level 'c'");
    }

    void bakes_at_once_take_turns() {
        const Scratch project;
        fill(project);
        const BakeRequest request{.output = project.path("baked"), .cache = project.path("cache")};
        std::array<BakeReport, 3> reports;
        {
            std::vector<std::jthread> threads;
            threads.reserve(reports.size());
            for (BakeReport& report : reports) {
                threads.emplace_back([&] { report = bake(ProjectFiles(project.path()), request); });
            }
        }
        QVERIFY(std::ranges::all_of(reports, &BakeReport::succeeded));
        QCOMPARE(tree_of(project.path("baked")).size(), reports[0].files + 1);
    }

    void an_elevation_file_brings_its_own_size_and_heights_and_a_raw_one_needs_a_rule() {
        const Scratch project;
        project.write("orrery.yaml", "format: 1\nname: A");
        project.write("terrain/hill.asc", "ncols 3\nnrows 2\ncellsize 500\n-20 100 300\n-20 100 300\n");
        project.write("terrain/strip.raw", Bytes(6, 51));
        project.write("levels/a.yaml", surface_level("{id: a, type: terrain, heightmap: hill, at: [2000, 2000]}, "
                                                     "{id: b, type: terrain, heightmap: strip, at: [9000, 2000]}"));
        VERIFY_CONTAINS(bake_with(project).err, "strip.raw: error: a RAW file does not say its shape");
        project.write("orrery.yaml", "format: 1\nname: A\nassets: [{match: terrain/strip, width: 3, bits: 8}]");
        const Flight flight(ProjectFiles{project.path()}, "a");
        const auto altitude_at = [&](int x) {
            return sim::surface_altitude(flight.level(), Length::whole(x), Length::whole(2'000)).rounded();
        };
        QCOMPARE(altitude_at(2'250), 200);
        QCOMPARE(altitude_at(2'500), 300);
        QCOMPARE(altitude_at(2'501), 0);
        QCOMPARE(altitude_at(9'000), 200);
    }

    void check_names_each_problem_of_a_project() {
        const Scratch project;
        const Scratch outside;
        fill(project);
        project.write("orrery.yaml", "format: 1\nname: A\ncampaign: [{levels: [a, gone]}]");
        project.write("levels/b.yaml",
                      playable("{id: e, type: enemy, at: [1, 1], kind: turet}, {id: t, type: start, at: [1, 1]}, "
                               "{id: p, type: planet, at: [5, 5], surface: a, sprite: Rock}"));
        project.write("levels/c.yaml",
                      orbit_level("{id: b, type: beacon, at: [50, 50]}, {id: p, type: planet, at: [60, 60]}"));
        project.write("levels/d.yaml", surface_level("{id: s, type: start, at: [9, 9], altitude: 20}, {id: t, "
                                                     "type: terrain, at: [0, 0], heightmap: hill}"));
        project.write("levels/e.yaml", playable() + "name: Caf\xE9\n");
        project.write("terrain/hill.png", heightmap_png({3, 3}, [](int, int) { return 32'768; }));
        project.write("sprites/rock.png", "");
        project.write("sprites/rock.jpg", "");
        project.write("sprites/pointer.png", "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n");
        fs::create_symlink(outside.write("secret.png", encode_png(Image({1, 1}))),
                           project.path("sprites/link.png"));
        const Finished check = run_orrery({"check", project.path()});
        QCOMPARE(check.exit_code, 1);
        for (const char* part :
             {"orrery.yaml:3:25: error: there is no level 'gone'",
              "there is no enemy kind 'turet'; did you mean 'turret'?", "already has a start",
              "'a' is an orbit level", "the sprite 'Rock' is in the wrong letter case; write 'rock'",
              "pointer.png: error: this is a Git LFS pointer", "c.yaml:1:1: warning: the level has no start",
              "c.yaml:1:1: warning: the level has no goal", "the beacon 'b' is inside a planet",
              "'s' is under the ground, which is at 500 m", "e.yaml:5:10: error: this is not UTF-8",
              "both have the id 'rock'", "rock.jpg: error: this is not a PNG",
              "link.png: error: this is a link to a place outside the project"}) {
            VERIFY_CONTAINS(check.err, part);
        }
    }
};

ORRERY_TEST(BakeTest)

} // namespace orrery::test

#include "bake_test.moc"
