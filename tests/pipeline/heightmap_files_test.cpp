#include "pipeline/project/import.h"
#include "tests/pipeline/projects.h"
#include "tests/support/pictures.h"

namespace orrery::test {

/// Heightmaps and their side files in a project.
class HeightmapFilesTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view grid = "ncols 3 nrows 2 xllcorner 0 yllcorner 0 cellsize 1000 1 2 3 4 5 6";
    static constexpr std::string_view in_feet = R"(LOCAL_CS["Site",UNIT["foot",0.3048]])";

    static void fill_with_terrain(const Scratch& project, std::string_view keys = "") {
        project.write("orrery.yaml", "format: 1\nname: A");
        project.write("levels/a.yaml",
                      fmt::format("format: 1\nkind: surface\nsize: [4000, 4000]\nobjects:\n"
                                  "- {{id: t, type: terrain, heightmap: hill, at: [2000, 2000], grid: 9, {}}}",
                                  keys));
    }

    static Bytes baked_level(const Scratch& project) {
        const Finished bake = bake_with(project, {"--target", "desktop"});
        if (bake.exit_code != 0) {
            throw std::runtime_error(bake.out);
        }
        return read_bytes(project.path("baked/desktop/levels/a.lvl"));
    }

private Q_SLOTS:
    void a_side_file_that_comes_changes_or_goes_redoes_the_level() {
        const Scratch project;
        fill_with_terrain(project);
        project.write("terrain/hill.asc", grid);
        const Bytes in_metres = baked_level(project);
        project.write("terrain/hill.prj", in_feet);
        const Bytes shrunk = baked_level(project);
        QVERIFY(shrunk != in_metres);
        project.write("terrain/hill.prj", R"(LOCAL_CS["Site",UNIT["yard",0.9144]])");
        QVERIFY(baked_level(project) != shrunk);
        fs::remove(project.path("terrain/hill.prj"));
        QVERIFY(baked_level(project) == in_metres);
        project.write("orrery.yaml", "format: 1\nname: A\nassets: [{match: terrain/hill, units: feet}]");
        QVERIFY(baked_level(project) == shrunk);
    }

    void a_photo_is_imported_with_its_world_file_and_is_baked_for_both_targets() {
        const Scratch project;
        const Scratch downloads;
        fill_with_terrain(project);
        project.write("terrain/hill.asc", grid);
        const Bytes level = baked_level(project);
        QCOMPARE(bake_with(project, {"--target", "psx"}).exit_code, 0);
        const Bytes plain_mesh = read_bytes(project.path("baked/psx/terrain/a-0.tmd"));

        downloads.write("view.pgw", "100\n0\n0\n-100\n50\n1950\n");
        const fs::path source = downloads.write("view.png", encode_png(Image({15, 20}, Rgba::hex(0xC03020))));
        Problems problems;
        import_assets(ProjectFiles(project.path()), {source}, Referent::Photo, problems.list);
        fill_with_terrain(project, "photo: view");
        QVERIFY(baked_level(project) == level);
        const auto drape = [&] { return read_image(project.path("baked/desktop/terrain/a-0.photo.png")); };
        QVERIFY(drape().at(9, 5) == Rgba::hex(0xC03020) && drape().at(10, 5).a == 0);
        QCOMPARE(bake_with(project, {"--target", "psx"}).exit_code, 0);
        QVERIFY(read_bytes(project.path("baked/psx/terrain/a-0.tmd")) != plain_mesh);

        project.write("photos/view.pgw", "100\n0\n0\n-100\n1550\n1950\n");
        baked_level(project);
        QVERIFY(drape().at(9, 5).a == 0 && drape().at(10, 5) == Rgba::hex(0xC03020));
        fill_with_terrain(project);
        baked_level(project);
        QVERIFY(!fs::exists(project.path("baked/desktop/terrain/a-0.photo.png")));
    }

    void an_export_keeps_its_id_beside_other_kinds() {
        const Scratch project;
        fill_with_terrain(project);
        project.write("terrain/hill.png", heightmap_png({4, 4}, [](int x, int y) { return 999 * x * y; }));
        const Bytes alone = baked_level(project);
        project.write("terrain/hill.exr", "not read");
        project.write("terrain/hill.r32", "not read");
        QVERIFY(baked_level(project) == alone);
    }

    void a_turned_grid_names_its_heading() {
        const Scratch project;
        fill_with_terrain(project);
        project.write("terrain/hill.png", heightmap_png({4, 4}, [](int x, int y) { return 999 * x * y; }));
        project.write("terrain/hill.pgw", "24\n-18\n-18\n-24\n0\n0\n");
        VERIFY_CONTAINS(run_orrery({"check", project.path(), "--json"}).out, "set 'heading' to 36.9");
        fill_with_terrain(project, "heading: 0");
        QVERIFY(run_orrery({"check", project.path(), "--json"}).out.find("'heading'") == std::string::npos);
    }

    void an_import_brings_the_side_files() {
        const Scratch project;
        const Scratch downloads;
        project.write("terrain/hill.asc", grid);
        const fs::path source = downloads.write("hill.ASC", grid);
        downloads.write("hill.prj", in_feet);
        downloads.write("hill.ASC.aux.xml",
                        "<PAMDataset><PAMRasterBand band='1'><Scale>2</Scale></PAMRasterBand></PAMDataset>");
        Problems problems;
        for (int time = 0; time < 2; ++time) {
            QCOMPARE(import_assets(ProjectFiles(project.path()), {source}, Referent::Heightmap, problems.list),
                     std::vector<std::string>{"hill-2"});
        }
        const Json facts = run_orrery({"info", project.path("terrain/hill-2.asc"), "--json"}).json();
        QCOMPARE(facts["max"], Json(12));
        VERIFY_NEAR(facts["size_m"][0].get<double>(), 609.6, 1e-9);
    }

    void info_and_convert_decode_colours() {
        const Scratch scratch;
        Image tile({2, 2}, Rgba::hex(0x806400));
        tile.at(1, 1) = Rgba::hex(0x80C880);
        const std::string path = scratch.write("tile.png", encode_png(tile));
        QCOMPARE(run_orrery({"info", path, "--json"}).json()["max"], Json(200.5));
        VERIFY_CONTAINS(run_orrery({"convert", path, scratch.path("a.obj")}).out, "from 100 to 200 m high");
        VERIFY_CONTAINS(run_orrery({"convert", path, scratch.path("b.obj"), "--encoding", "brightness"}).out,
                        "from 97 to 170 m high");
    }
};

ORRERY_TEST(HeightmapFilesTest)

} // namespace orrery::test

#include "heightmap_files_test.moc"
