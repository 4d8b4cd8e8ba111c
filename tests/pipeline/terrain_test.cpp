#include "formats/io/real.h"
#include "formats/media/png.h"
#include "formats/psx/tmd.h"
#include "formats/source/level.h"
#include "formats/source/types/terrain.h"
#include "formats/source/yaml_format.h"
#include "pipeline/assets/terrain/sculpture.h"
#include "pipeline/console/vram_layout.h"
#include "runtime/sim/ground.h"
#include "tests/support/flying.h"
#include "tests/support/pictures.h"

namespace orrery::test {

class TerrainTest : public QObject {
    Q_OBJECT

    /// With `heights: [0, 655.35]`, it rises 4 m a sample to the east and 1 m a sample to the south.
    static Bytes slope() {
        return heightmap_png({101, 101}, [](int x, int y) { return 1'000 + 400 * x + 100 * y; });
    }

    static std::string level_with(std::string_view terrain_fields) {
        return surface_level(
            fmt::format("{{id: t, type: terrain, heightmap: map, at: [5000, 5000], heights: [0, 655.35], {}}}, "
                        "{{id: s, type: start, at: [1, 1]}}, {{id: g, type: gate, at: [900, 1]}}",
                        terrain_fields));
    }

    static double ground_m(const Flight& flight, double x, double y) {
        return to_double(sim::surface_altitude(flight.level(), to_fixed<Length>(x), to_fixed<Length>(y)));
    }

    static Record terrain_of(const std::string& level_text) {
        Problems problems;
        return read_level(level_text, problems.report).value().objects.at(0);
    }

    /// 50 m more on a square of the 101 x 101 grid.
    static std::string edits_text() {
        Sculpture sculpture({101, 101});
        for (int y = 70; y < 80; ++y) {
            std::fill_n(&sculpture.raised_cm.at(70, y), 10, 5'000);
        }
        const Value edits =
            write_sculpture(terrain_of(level_with("grid: 101")), sculpture, sculpture.paint.bounds());
        return "edits: " + format_value(edits);
    }

private Q_SLOTS:
    void a_terrain_turns_clockwise_about_its_centre() {
        const Flight flight(level_with("size: [4000, 2000], heading: 90"), "", slope());
        VERIFY_NEAR(ground_m(flight, 5'000, 5'000), 260, 0.1);
        VERIFY_NEAR(ground_m(flight, 5'000, 6'600), 260 + 160, 0.1); // The file's east now lies to the south.
        VERIFY_NEAR(ground_m(flight, 4'200, 5'000), 260 + 40, 0.1);
        QCOMPARE(ground_m(flight, 6'500, 5'000), 0);
    }

    void a_crop_keeps_the_files_heights_and_spacing() {
        const Flight flight(level_with("crop_x: [50, 100], crop_y: [0, 20]"), "", slope());
        QCOMPARE(flight.level().terrains[0].width.rounded(), 50 * 30);
        QCOMPARE(flight.level().terrains[0].height.rounded(), 20 * 30);
        VERIFY_NEAR(ground_m(flight, 5'000, 5'000), 10 + 4 * 75 + 10, 0.1);
    }

    void of_two_terrains_the_higher_ground_counts() {
        const Flight flight(
            level_with("size: [1000, 1000]}, {id: u, type: terrain, heightmap: map, at: [5000, 5000], heights: [0, "
                       "655.35], size: [1000, 1000], heading: 180"),
            "", slope());
        VERIFY_NEAR(ground_m(flight, 5'400, 5'000), 420, 0.1);
        VERIFY_NEAR(ground_m(flight, 4'600, 5'000), 420, 0.1);
    }

    void edits_are_stored_by_tile_and_read_back_exactly() {
        Record terrain = terrain_of(level_with("grid: 101"));
        Sculpture sculpture({101, 101});
        sculpture.raised_cm.at(31, 0) = -1'234'567;
        sculpture.raised_cm.at(100, 100) = 1;
        sculpture.paint.at(100, 99) = {1, 2, 3, 0};
        terrain.set(key::edits, write_sculpture(terrain, sculpture, sculpture.paint.bounds()));
        QCOMPARE(terrain.record(key::edits).list(key::tiles).size(), 2);
        Problems problems;
        QVERIFY(read_sculpture(terrain, {101, 101}, problems.report) == sculpture);
        QVERIFY(write_sculpture(terrain, Sculpture({101, 101}), sculpture.paint.bounds()).is_empty());
    }

    void edits_stay_with_their_ground_on_another_grid_or_crop() {
        const double expected_m = 10 + 4 * 75 + 75 + 50;
        for (const auto& [fields, at] :
             std::map<std::string, double>{{"size: [1000, 1000], grid: 101", 5'250},
                                           {"size: [1000, 1000], grid: 257", 5'250},
                                           {"size: [500, 500], crop_x: [50, 100], crop_y: [50, 100]", 5'000}}) {
            const Flight flight(level_with(fields + ", " + edits_text()), "", slope());
            VERIFY_NEAR(ground_m(flight, at, at), expected_m, 0.1);
            VERIFY_NEAR(ground_m(flight, at - 100, at), expected_m - 40 - 50, 0.1);
        }
    }

    void a_damaged_tile_is_an_error_at_its_line() {
        const Scratch project;
        project.write("orrery.yaml", "format: 1\nname: A");
        project.write("terrain/map.png", slope());
        project.write("levels/a.yaml",
                      level_with("edits: {samples: [9, 9], tiles: [{at: [0, 0], heights: AAAA}]}"));
        VERIFY_CONTAINS(run_orrery({"check", project.path()}).err, "error: this tile's 'heights' is damaged");
    }

    void a_tmd_is_cut_into_chunks_with_the_four_surfaces_and_the_light() {
        const Scratch folder;
        const auto cone = [](int x, int y) {
            return std::max(0, 65'535 - static_cast<int>(1'100 * std::hypot(x - 64, y - 64)));
        };
        const fs::path map = folder.write("map.png", heightmap_png({129, 129}, cone));
        QCOMPARE(
            run_orrery({"convert", map, folder.path("a.tmd"), "--size", "9000,9000", "--heights", "-100,1500"}).err,
            "");
        Problems problems;
        const psx::Tmd tmd = psx::read_tmd(read_bytes(folder.path("a.tmd")), problems.report).value();
        QVERIFY(tmd.size() >= 8);

        std::set<std::pair<int, int>> textures;
        std::set<int> greens;
        for (const psx::TmdObject& chunk : tmd) {
            for (const psx::TmdPrimitive& face : chunk.primitives) {
                textures.emplace(face.corners[0].u / 64, face.corners[0].v / 64);
                greens.insert(face.corners[0].colour[1]);
            }
        }
        QCOMPARE(textures.size(), 4);
        QVERIFY(greens.size() > 40);
        QVERIFY(read_with_imagemagick(folder.path("a-surfaces.tim")).size() == (Size{128, 128}));
    }
};

ORRERY_TEST(TerrainTest)

} // namespace orrery::test

#include "terrain_test.moc"
