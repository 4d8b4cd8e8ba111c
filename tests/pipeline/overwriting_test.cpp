#include "pipeline/playtest/runs/run_files.h"
#include "tests/pipeline/projects.h"
#include "tests/support/pictures.h"

namespace orrery::test {

class OverwritingTest : public QObject {
    Q_OBJECT

    /// The command fails with that code and message, and changes nothing in `folder`.
    static void verify_refused(const Scratch& folder, const std::vector<std::string>& arguments, int exit_code,
                               std::string_view message) {
        const Tree before = tree_of(folder.path());
        const Finished refused = run_orrery(arguments);
        QCOMPARE(refused.exit_code, exit_code);
        VERIFY_CONTAINS(refused.err, message);
        QVERIFY(tree_of(folder.path()) == before);
    }

    static void repaint_wedge(const Scratch& folder, unsigned seed) {
        folder.write("models/skin.png", encode_png(noise_image({16, 16}, 0, seed)));
    }

    static pack::Recording run_in(const fs::path& path) {
        const Problems problems;
        return pack::read_recording(read_bytes(path), problems.report).value();
    }

    static fs::path solve_and_keep(const Scratch& project) {
        const Json solved =
            run_orrery({"solve", project.path(), "--level", "a", "--direct", "--keep", "--json"}).json();
        return solved["ok"] == true ? solved["levels"][0]["replay"].get<std::string>() : "";
    }

private Q_SLOTS:
    void an_objs_side_files_make_way_for_the_inputs_and_the_users() {
        for (const char* taken : {"wedge.mtl", "wedge-0.png"}) {
            const Scratch folder;
            add_wedge_model(folder);
            const bool is_input = std::string_view(taken) == "wedge.mtl";
            const fs::path input = folder.path("models/wedge-hi.obj");
            fs::rename(folder.path("models/wedge.obj"), input);
            const fs::path out = folder.path(is_input ? "models" : "out");
            const Bytes own = is_input ? read_bytes(out / taken) : encode_png(Image({1, 1}));
            folder.write(out / taken, own);
            for (const unsigned seed : {1, 2}) {
                repaint_wedge(folder, seed);
                QCOMPARE(run_orrery({"convert", input, out / "wedge.obj"}).exit_code, 0);
                QVERIFY(read_bytes(out / taken) == own);
                QVERIFY(read_image(out / "wedge.obj-0.png") == read_image(folder.path("models/skin.png")));
                QCOMPARE(run_orrery({"info", out / "wedge.obj", "--json"}).json()["textures"], 1);
            }
            folder.write(out / "wedge.obj.mtl", "newmtl mine\nKd 1 0 0\n");
            verify_refused(folder, {"convert", input, out / "wedge.obj"}, 1, "wedge.obj.mtl: error");
        }
    }

    void an_earlier_conversions_side_files_are_replaced_unless_they_are_the_input() {
        const Scratch folder;
        add_wedge_model(folder);
        for (const auto& [name, side] : {std::pair("a.obj", "a-0.png"), {"a.tmd", "a-0.tim"}}) {
            Bytes last;
            for (const unsigned seed : {1, 2}) {
                repaint_wedge(folder, seed);
                QCOMPARE(run_orrery({"convert", folder.path("models/wedge.obj"), folder.path(name)}).exit_code, 0);
                QVERIFY(std::exchange(last, read_bytes(folder.path(side))) != read_bytes(folder.path(side)));
            }
        }
        fs::rename(folder.path("a.obj"), folder.path("a-hi.obj"));
        QCOMPARE(run_orrery({"convert", folder.path("a-hi.obj"), folder.path("a.obj")}).exit_code, 0);
        QVERIFY(read_text(folder.path("a.obj")).starts_with("mtllib a.obj.mtl\n"));
    }

    void a_tim_of_the_users_stops_a_conversion_to_tmd() {
        const Scratch folder;
        add_wedge_model(folder);
        const fs::path hill = folder.write("hill.png", heightmap_png({9, 9}, [](int x, int y) { return x * y; }));
        const fs::path picture = folder.write("mine.png", encode_png(noise_image({16, 16}, 0, 9)));
        for (const auto& [input, side] :
             {std::pair(folder.path("models/wedge.obj"), "a-0.tim"), {hill, "a-surfaces.tim"}}) {
            QCOMPARE(run_orrery({"convert", picture, folder.path(side)}).exit_code, 0);
            verify_refused(folder, {"convert", input, folder.path("a.tmd")}, 1, side);
        }
    }

    void no_output_replaces_an_input() {
        const Scratch folder;
        fill(folder);
        add_wedge_model(folder);
        const fs::path skin = folder.path("models/skin.png");
        fs::create_symlink(skin, folder.path("link.tim"));
        fs::create_symlink(skin, folder.path("link.glb"));
        const fs::path other = folder.write("other.png", encode_png(Image({4, 4})));
        const fs::path points = folder.write("points.png", "1 2\n");
        constexpr std::string_view message = "would replace the input";
        verify_refused(folder, {"convert", other, folder.path("link.tim"), "--share-with", skin}, 2, message);
        verify_refused(folder, {"convert", folder.path("models/wedge.obj"), folder.path("link.glb")}, 2, message);
        verify_refused(folder, {"gravity", folder.path("levels/a.yaml"), "--probe", points, "-o", points}, 2,
                       message);

        fs::create_directory(folder.path("sprites"));
        fs::create_symlink(other, folder.path("sprites/other.png"));
        for (const fs::path& source : {other, folder.write("orrery.lock", "format: 1\n")}) {
            verify_refused(folder, {"check", folder.path(), "--junit", source}, 2, "among the project's sources");
        }
    }

    void a_bake_keeps_out_of_the_project_and_only_touches_its_stamp() {
        const Scratch folder;
        folder.write("desktop/orrery.yaml", "format: 1\nname: A");
        folder.write("desktop/levels/a.yaml", playable());
        const Finished inside = run_orrery({"bake", folder.path("desktop"), "-o", folder.path()});
        VERIFY_CONTAINS(inside.err, "the project's own folder");
        QVERIFY(inside.exit_code == 1 && !fs::exists(folder.path("desktop/manifest.json")));

        const fs::path stamp = folder.write("stamp", "mine");
        fs::last_write_time(stamp, fs::file_time_type::clock::now() - std::chrono::hours(1));
        QCOMPARE(run_orrery({"bake", folder.path("desktop"), "--stamp", stamp}).exit_code, 0);
        QCOMPARE(read_text(stamp), "mine");
        QVERIFY(fs::last_write_time(stamp) >= fs::last_write_time(folder.path("desktop/orrery.yaml")));
    }

    void an_atlas_replaces_and_removes_only_its_own_pages() {
        const Scratch folder;
        for (const unsigned seed : {1, 2}) {
            folder.write(fmt::format("in/{}.png", seed), encode_png(noise_image({20, 20}, 0, seed)));
        }
        const auto pack = [&](const char* sheet, const char* side_px) {
            return std::vector<std::string>{"atlas", folder.path("in"), "-o", folder.path(sheet), "--max-size",
                                            side_px};
        };
        for (const char* text : {R"({"name": "mine"})", R"({"meta": []})", "not JSON"}) {
            folder.write("package.json", text);
            verify_refused(folder, pack("package.png", "99"), 1, "package.json: error");
        }
        folder.write("a-1.png", encode_png(Image({1, 1})));
        verify_refused(folder, pack("a.png", "20"), 1, "a-1.png: error");

        QCOMPARE(run_orrery(pack("b-1.png", "99")).exit_code, 0); // A sheet of its own, and no page of b's.
        for (int round = 0; round < 2; ++round) {
            QCOMPARE(run_orrery(pack("b.png", "99")).exit_code, 0);
        }
        QVERIFY(fs::exists(folder.path("b-1.png")) && fs::exists(folder.path("b-1.json")));
        verify_refused(folder, pack("b.png", "20"), 1, "b-1.png: error");

        for (const char* side_px : {"20", "21", "99"}) {
            folder.write("in/2.png", encode_png(noise_image({20, 20}, 0, std::stoi(side_px))));
            QCOMPARE(run_orrery(pack("c.png", side_px)).exit_code, 0);
        }
        QVERIFY(!fs::exists(folder.path("c-1.png")) && !fs::exists(folder.path("c-1.json")));
    }

    void schemas_replace_only_schemas_of_orrerys() {
        const Scratch folder;
        folder.write("level.schema.json",
                     R"({"$comment": "Written by 'orrery schema'.", "title": "An older one"})");
        QCOMPARE(run_orrery({"schema", "-o", folder.path()}).exit_code, 0);
        VERIFY_CONTAINS(read_text(folder.path("level.schema.json")), "Orrery level");
        folder.write("project.schema.json", R"({"title": "Mine"})");
        verify_refused(folder, {"schema", "-o", folder.path()}, 1, "project.schema.json: error");
    }

    void a_route_never_replaces_a_persons_run_data() {
        QTest::addColumn<bool>("is_person");
        QTest::addColumn<bool>("is_graded");
        QTest::addColumn<bool>("still_wins");
        QTest::newRow("graded, and now loses") << true << true << false;
        QTest::newRow("not graded, and now loses") << true << false << false;
        QTest::newRow("stale, and still wins") << true << true << true;
        QTest::newRow("a route that was graded") << false << true << false;
    }

    void a_route_never_replaces_a_persons_run() {
        QFETCH(bool, is_person);
        QFETCH(bool, is_graded);
        QFETCH(bool, still_wins);
        const Scratch project;
        fill(project);
        const fs::path path = solve_and_keep(project);
        QCOMPARE(path.filename().string(), "a-direct.replay");
        pack::Recording run = run_in(path);
        run.pilot = is_person ? pack::Pilot::Person : run.pilot;
        run.serial = is_person ? 7 : 0;
        run.review.grades[0] = is_graded ? 9 : 0;
        ++run.header.simulation_hash;
        run.inputs.resize(still_wins ? run.inputs.size() : 3);
        run.checks.resize(run.inputs.size());
        const Bytes bytes = pack::write_recording(run);
        project.write(path, bytes);

        for (int round = 0; round < 2; ++round) {
            const fs::path kept = solve_and_keep(project);
            QCOMPARE(kept.filename().string(), still_wins ? "a-direct.replay" : "a-direct-2.replay");
            QCOMPARE(run_orrery({"replay", project.path(), kept, "--json"}).json()["proves_win"], true);
            QVERIFY(read_bytes(path) == bytes);
            QCOMPARE(files_under(project.path("replays")).size(), still_wins ? 1U : 2U);
        }
        // The editor's Keep goes by the same rule.
        pack::Recording route = run_in(path);
        route.pilot = pack::Pilot::DirectRoute;
        route.serial = 0;
        route.review = {};
        const StoredRun solution{folder_of(RunStore::Solutions) + "/a-direct.replay", RunStore::Solutions, route};
        Diagnostics problems;
        QVERIFY(keep_run(project.path(), solution, problems) && read_bytes(path) == bytes);
    }
};

ORRERY_TEST(OverwritingTest)

} // namespace orrery::test

#include "overwriting_test.moc"
